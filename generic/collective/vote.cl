// Votes and ballots.
#include "generic/collective/lanes.h"

CLC_BUILTIN int sub_group_any(int vote) { return __clc_ballot(__clc_all_lanes(), vote) != 0; }
CLC_BUILTIN int sub_group_all(int vote) { return __clc_ballot(__clc_all_lanes(), !vote) == 0; }

CLC_BUILTIN int sub_group_elect(void) {
  return __clc_lane() == __clc_first_of(__clc_active_lanes());
}

CLC_BUILTIN int sub_group_non_uniform_any(int vote) {
  return __clc_ballot(__clc_active_lanes(), vote) != 0;
}

CLC_BUILTIN int sub_group_non_uniform_all(int vote) {
  return __clc_ballot(__clc_active_lanes(), !vote) == 0;
}

#define CLC_ALL_EQUAL(T, ...)                                                               \
  CLC_BUILTIN int sub_group_non_uniform_all_equal(T x) {                                    \
    ulong lanes = __clc_active_lanes();                                                     \
    return __clc_ballot(lanes, x != __clc_broadcast(lanes, x, __clc_first_of(lanes))) == 0; \
  }
CLC_FOR_SUB_GROUP_TYPES(CLC_ALL_EQUAL, )

// A ballot has 128 bits, of which those beyond the width do not count.
CLC_INLINE uint4 __clc_to_ballot(ulong lanes) {
  return (uint4)(as_uint2(lanes & __clc_full_width()), 0, 0);
}

CLC_INLINE ulong __clc_from_ballot(uint4 ballot) {
  return as_ulong(ballot.lo) & __clc_full_width();
}

CLC_INLINE ulong __clc_lanes_so_far(void) { return __clc_first_lanes(__clc_lane() + 1); }

CLC_BUILTIN uint4 sub_group_ballot(int vote) {
  return __clc_to_ballot(__clc_ballot(__clc_active_lanes(), vote));
}

CLC_BUILTIN uint4 get_sub_group_eq_mask(void) { return __clc_to_ballot(1UL << __clc_lane()); }
CLC_BUILTIN uint4 get_sub_group_lt_mask(void) { return __clc_to_ballot(__clc_earlier_lanes()); }
CLC_BUILTIN uint4 get_sub_group_ge_mask(void) { return __clc_to_ballot(~__clc_earlier_lanes()); }
CLC_BUILTIN uint4 get_sub_group_le_mask(void) { return __clc_to_ballot(__clc_lanes_so_far()); }
CLC_BUILTIN uint4 get_sub_group_gt_mask(void) { return __clc_to_ballot(~__clc_lanes_so_far()); }

CLC_BUILTIN int sub_group_inverse_ballot(uint4 ballot) {
  return __clc_from_ballot(ballot) >> __clc_lane() & 1;
}

CLC_BUILTIN int sub_group_ballot_bit_extract(uint4 ballot, uint lane) {
  return __clc_from_ballot(ballot) >> lane & 1;
}

CLC_BUILTIN uint sub_group_ballot_bit_count(uint4 ballot) {
  return __builtin_popcountl(__clc_from_ballot(ballot));
}

CLC_BUILTIN uint sub_group_ballot_inclusive_scan(uint4 ballot) {
  return __builtin_popcountl(__clc_from_ballot(ballot) & __clc_lanes_so_far());
}

CLC_BUILTIN uint sub_group_ballot_exclusive_scan(uint4 ballot) {
  return __builtin_popcountl(__clc_from_ballot(ballot) & __clc_earlier_lanes());
}

CLC_BUILTIN uint sub_group_ballot_find_lsb(uint4 ballot) {
  return __clc_first_of(__clc_from_ballot(ballot));
}

CLC_BUILTIN uint sub_group_ballot_find_msb(uint4 ballot) {
  return __clc_last_of(__clc_from_ballot(ballot));
}
