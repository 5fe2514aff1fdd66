// Where a work-item stands in its launch, and how a work-group waits. Each target supplies these.
#pragma once

#include "clcrt/base.h"

// A dimension is 0, 1 or 2. One that the launch does not use has size 1, id 0 and offset 0.
CLC_PRIMITIVE uint __clc_local_id(uint dimension);
CLC_PRIMITIVE uint __clc_group_id(uint dimension);
CLC_PRIMITIVE uint __clc_group_count(uint dimension);
CLC_PRIMITIVE size_t __clc_global_size(uint dimension);
CLC_PRIMITIVE size_t __clc_global_offset(uint dimension);
CLC_PRIMITIVE uint __clc_dimension_count(void);

// The size of this group, and the size that was asked for. The last group may be smaller than that.
CLC_PRIMITIVE uint __clc_local_size(uint dimension);
CLC_PRIMITIVE uint __clc_enqueued_local_size(uint dimension);

// Waits for the whole work-group, and orders its accesses to the memories that the flags name.
CLC_PRIMITIVE void __clc_barrier(cl_mem_fence_flags flags);

// An acquire and release fence on all memory, for the work-group or for a wider scope.
CLC_PRIMITIVE void __clc_memory_fence(memory_scope scope);

CLC_INLINE uint __clc_local_linear_id(void) {
  uint row = __clc_local_id(2) * __clc_local_size(1) + __clc_local_id(1);
  return row * __clc_local_size(0) + __clc_local_id(0);
}

CLC_INLINE uint __clc_local_linear_size(void) {
  return __clc_local_size(0) * __clc_local_size(1) * __clc_local_size(2);
}

// For targets that have a register for each dimension.
CLC_INLINE uint __clc_along(uint dimension, uint x, uint y, uint z) {
  return dimension == 0 ? x : dimension == 1 ? y : z;
}
