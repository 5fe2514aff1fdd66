// A work-item's place in its sub-group, and the sub-group barrier.
#include "generic/collective/lanes.h"

CLC_BUILTIN uint get_max_sub_group_size(void) { return __clc_sub_group_width(); }
CLC_BUILTIN uint get_sub_group_size(void) { return __clc_sub_group_size(); }
CLC_BUILTIN uint get_sub_group_id(void) { return __clc_sub_group_id(); }
CLC_BUILTIN uint get_sub_group_local_id(void) { return __clc_lane(); }
CLC_BUILTIN uint get_num_sub_groups(void) { return __clc_sub_group_count(); }

CLC_BUILTIN uint get_enqueued_num_sub_groups(void) {
  return __clc_sub_groups_in(__clc_enqueued_local_size(0) * __clc_enqueued_local_size(1) *
                             __clc_enqueued_local_size(2));
}

CLC_BUILTIN void sub_group_barrier(cl_mem_fence_flags flags) {
  (void)flags;
  __clc_lane_barrier(__clc_all_lanes());
}

CLC_BUILTIN void sub_group_barrier(cl_mem_fence_flags flags, memory_scope scope) {
  bool reaches_others = flags && scope != memory_scope_sub_group;
  if (reaches_others)
    __clc_memory_fence(scope);
  __clc_lane_barrier(__clc_all_lanes());
  if (reaches_others)
    __clc_memory_fence(scope);
}
