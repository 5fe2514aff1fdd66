// The whole sub-group as one more set of lanes.
#include "generic/collective/bodies.h"
#include "generic/collective/whole.h"

// A function that the whole sub-group must call names every lane, rather than the active ones, so
// that it waits for those that are behind.
CLC_PRIMITIVE ulong __clc_all_lanes(void) { return __clc_first_lanes(__clc_sub_group_size()); }

#define CLC_WHOLE(T, OP)                                                                      \
  CLC_FUNCTION T __clc_whole_reduce_##OP(T x) {                                               \
    return __clc_reduce_##OP(__clc_all_lanes(), x, 64);                                       \
  }                                                                                           \
  CLC_FUNCTION T __clc_whole_scan_##OP(T x) { return __clc_scan_##OP(__clc_all_lanes(), x); } \
  CLC_FUNCTION T __clc_whole_exclusive_##OP(T x, T identity) {                                \
    return __clc_from_previous_lane(__clc_all_lanes(), __clc_whole_scan_##OP(x), identity);   \
  }
CLC_FOR_WHOLE_FOLDS(CLC_WHOLE)
