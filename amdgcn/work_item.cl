// What the work-items of HSA and of Clover have in common.
#include "amdgcn/launch.h"
#include "clcrt/primitives/work_item.h"

#define CLC_XYZ(dimension, NAME)                                                       \
  __clc_along(dimension, __builtin_amdgcn_##NAME##_x(), __builtin_amdgcn_##NAME##_y(), \
              __builtin_amdgcn_##NAME##_z())

CLC_PRIMITIVE uint __clc_local_id(uint d) { return CLC_XYZ(d, workitem_id); }
CLC_PRIMITIVE uint __clc_group_id(uint d) { return CLC_XYZ(d, workgroup_id); }
CLC_PRIMITIVE size_t __clc_global_size(uint d) { return __clc_dispatch()->grid_size[d]; }

CLC_PRIMITIVE uint __clc_group_count(uint d) {
  return (__clc_dispatch()->grid_size[d] - 1) / __clc_enqueued_local_size(d) + 1;
}

// The instruction itself orders no memory.
CLC_PRIMITIVE void __clc_barrier(cl_mem_fence_flags flags) {
  if (flags)
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  if (flags)
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

CLC_PRIMITIVE void __clc_memory_fence(memory_scope scope) {
  if (scope == __OPENCL_MEMORY_SCOPE_ALL_SVM_DEVICES)
    __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "");
  else if (scope == memory_scope_device)
    __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "agent");
  else
    __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "workgroup");
}
