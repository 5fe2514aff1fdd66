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
