// Reductions and scans within a sub-group.
#include "generic/collective/fold.h"

// The builtins PREFIX_reduce_NAME and PREFIX_scan_*_NAME of a value x, which enters as VALUE.
#define CLC_LANE_FOLDS(PREFIX, LANES, NAME, OP, T, VALUE, IDENTITY)                                \
  CLC_BUILTIN T PREFIX##_reduce_##NAME(T x) { return (T)__clc_reduce_##OP(LANES(), VALUE, 64); }   \
  CLC_BUILTIN T PREFIX##_scan_inclusive_##NAME(T x) { return (T)__clc_scan_##OP(LANES(), VALUE); } \
  CLC_BUILTIN T PREFIX##_scan_exclusive_##NAME(T x) {                                              \
    ulong lanes = LANES();                                                                         \
    return (T)__clc_from_previous_lane(lanes, __clc_scan_##OP(lanes, VALUE), IDENTITY);            \
  }

#define CLC_ACTIVE_FOLDS(NAME, OP, T, VALUE, IDENTITY)                                    \
  CLC_LANE_FOLDS(sub_group_non_uniform, __clc_active_lanes, NAME, OP, T, VALUE, IDENTITY) \
  CLC_BUILTIN T sub_group_clustered_reduce_##NAME(T x, uint cluster) {                    \
    return (T)__clc_reduce_##OP(__clc_active_lanes(), VALUE, cluster);                    \
  }

#define CLC_UNIFORM(T, BITS, WIDE, LEAST, GREATEST, OP)          \
  CLC_LANE_FOLDS(sub_group, __clc_all_lanes, OP, OP, T, (WIDE)x, \
                 CLC_IDENTITY(WIDE, OP, LEAST, GREATEST))
#define CLC_NON_UNIFORM(T, BITS, WIDE, LEAST, GREATEST, OP) \
  CLC_ACTIVE_FOLDS(OP, OP, T, (WIDE)x, CLC_IDENTITY(WIDE, OP, LEAST, GREATEST))

CLC_FOR_SUB_GROUP_TYPES(CLC_UNIFORM, add)
CLC_FOR_SUB_GROUP_TYPES(CLC_UNIFORM, min)
CLC_FOR_SUB_GROUP_TYPES(CLC_UNIFORM, max)

CLC_FOR_SUB_GROUP_TYPES(CLC_NON_UNIFORM, add)
CLC_FOR_SUB_GROUP_TYPES(CLC_NON_UNIFORM, mul)
CLC_FOR_SUB_GROUP_TYPES(CLC_NON_UNIFORM, min)
CLC_FOR_SUB_GROUP_TYPES(CLC_NON_UNIFORM, max)
CLC_FOR_LANE_INTEGERS(CLC_NON_UNIFORM, and)
CLC_FOR_LANE_INTEGERS(CLC_NON_UNIFORM, or)
CLC_FOR_LANE_INTEGERS(CLC_NON_UNIFORM, xor)

CLC_ACTIVE_FOLDS(logical_and, and, int, x != 0, 1)
CLC_ACTIVE_FOLDS(logical_or, or, int, x != 0, 0)
CLC_ACTIVE_FOLDS(logical_xor, xor, int, x != 0, 0)
