// The work-item primitives that the asynchronous copies need. The translator turns these calls
// into reads of SPIR-V's built-in variables.
#include "clcrt/primitives/work_item.h"

CLC_FUNCTION size_t __spirv_BuiltInLocalInvocationId(int dimension);
CLC_FUNCTION size_t __spirv_BuiltInWorkgroupSize(int dimension);

CLC_PRIMITIVE uint __clc_local_id(uint dimension) {
  return (uint)__spirv_BuiltInLocalInvocationId((int)dimension);
}

CLC_PRIMITIVE uint __clc_local_size(uint dimension) {
  return (uint)__spirv_BuiltInWorkgroupSize((int)dimension);
}

CLC_FUNCTION void __spirv_ControlBarrier(int execution_scope, int memory_scope, int semantics);

// Mesa 25.0 crashes on a copy that it has not inlined, and it inlines a function that has a
// barrier. Every work-item of the group must reach a copy, so a barrier there is allowed.
CLC_PRIMITIVE void __clc_begin_copy(void) {
  const int work_group = 2;
  __spirv_ControlBarrier(work_group, work_group, 0);
}
