// The address space of a generic pointer.
#include "clcrt/primitives/machine.h"

// Clang turns to_global, to_local and to_private into calls of these unmangled names.
global void *__to_global(generic void *p) {
  return __clc_points_to_local(p) || __clc_points_to_private(p) ? NULL : (global void *)p;
}
local void *__to_local(generic void *p) {
  return __clc_points_to_local(p) ? (local void *)p : NULL;
}
private
void *__to_private(generic void *p) {
  return __clc_points_to_private(p) ? (private void *)p : NULL;
}

// Private memory has no flag of its own, and the result must be a valid one.
CLC_INLINE cl_mem_fence_flags __clc_fence_of(const generic void *p) {
  return __clc_points_to_local(p) ? CLK_LOCAL_MEM_FENCE : CLK_GLOBAL_MEM_FENCE;
}

CLC_BUILTIN cl_mem_fence_flags get_fence(generic void *p) { return __clc_fence_of(p); }
CLC_BUILTIN cl_mem_fence_flags get_fence(const generic void *p) { return __clc_fence_of(p); }
