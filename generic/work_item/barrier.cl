// Work-group barriers, and the fences of OpenCL C 1.
#include "clcrt/primitives/work_item.h"

CLC_BUILTIN void barrier(cl_mem_fence_flags flags) { __clc_barrier(flags); }
CLC_BUILTIN void work_group_barrier(cl_mem_fence_flags flags) { __clc_barrier(flags); }

CLC_BUILTIN void work_group_barrier(cl_mem_fence_flags flags, memory_scope scope) {
  // No other group can see local memory.
  bool reaches_other_groups =
      (flags & ~CLK_LOCAL_MEM_FENCE) &&
      (scope == memory_scope_device || scope == __OPENCL_MEMORY_SCOPE_ALL_SVM_DEVICES);
  if (reaches_other_groups)
    __clc_memory_fence(scope);
  __clc_barrier(flags);
  if (reaches_other_groups)
    __clc_memory_fence(scope);
}

// The specification gives these the work-group's scope.
CLC_INLINE void __clc_group_fence(cl_mem_fence_flags flags) {
  if (flags)
    __clc_memory_fence(memory_scope_work_group);
}

CLC_BUILTIN void mem_fence(cl_mem_fence_flags flags) { __clc_group_fence(flags); }
CLC_BUILTIN void read_mem_fence(cl_mem_fence_flags flags) { __clc_group_fence(flags); }
CLC_BUILTIN void write_mem_fence(cl_mem_fence_flags flags) { __clc_group_fence(flags); }
