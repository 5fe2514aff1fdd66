// The specification asks only for the work-group's scope. NVIDIA's compiler gives these two the
// device's on global memory, though not mem_fence, and programs rely on that.
#include "clcrt/primitives/work_item.h"

CLC_INLINE void __clc_wide_fence(cl_mem_fence_flags flags) {
  if (flags)
    __clc_memory_fence(flags == CLK_LOCAL_MEM_FENCE ? memory_scope_work_group
                                                    : memory_scope_device);
}

CLC_BUILTIN void read_mem_fence(cl_mem_fence_flags flags) { __clc_wide_fence(flags); }
CLC_BUILTIN void write_mem_fence(cl_mem_fence_flags flags) { __clc_wide_fence(flags); }
