// The work-group collectives. Sub-groups do their own part, and meet in local memory.
#include "generic/collective/fold.h"
#include "generic/collective/whole.h"

CLC_INLINE int __clc_anywhere_in_group(bool vote) {
  uint count = __clc_sub_group_count();
  int in_sub_group = __clc_ballot(__clc_all_lanes(), vote) != 0;
  return __clc_fold_sub_groups(CLC_FOLD_or, in_sub_group, count);
}

CLC_BUILTIN int work_group_any(int vote) { return __clc_anywhere_in_group(vote); }
CLC_BUILTIN int work_group_all(int vote) { return !__clc_anywhere_in_group(!vote); }

CLC_STATIC ulong __clc_broadcast_to_group(ulong bits, uint x, uint y, uint z) {
  local ulong *slot = __clc_slots();
  if (__clc_local_linear_id() == (z * __clc_local_size(1) + y) * __clc_local_size(0) + x)
    *slot = bits;
  __clc_barrier(CLK_LOCAL_MEM_FENCE);
  bits = *slot;
  __clc_barrier(CLK_LOCAL_MEM_FENCE);
  return bits;
}

#define CLC_GROUP_BROADCAST_FROM(T, BITS, X, Y, Z, ...)                       \
  CLC_BUILTIN T work_group_broadcast(T value, __VA_ARGS__) {                  \
    return as_##T((BITS)__clc_broadcast_to_group(as_##BITS(value), X, Y, Z)); \
  }
#define CLC_GROUP_BROADCAST(T, BITS, ...)                        \
  CLC_GROUP_BROADCAST_FROM(T, BITS, x, 0, 0, size_t x)           \
  CLC_GROUP_BROADCAST_FROM(T, BITS, x, y, 0, size_t x, size_t y) \
  CLC_GROUP_BROADCAST_FROM(T, BITS, x, y, z, size_t x, size_t y, size_t z)
CLC_FOR_WORK_GROUP_TYPES(CLC_GROUP_BROADCAST, )

#define CLC_GROUP_FOLDS(T, BITS, WIDE, LEAST, GREATEST, OP)                          \
  CLC_BUILTIN T work_group_reduce_##OP(T x) {                                        \
    WIDE total = __clc_whole_reduce_##OP((WIDE)x);                                   \
    return (T)__clc_fold_sub_groups(CLC_FOLD_##OP, total, __clc_sub_group_count());  \
  }                                                                                  \
  CLC_BUILTIN T work_group_scan_inclusive_##OP(T x) {                                \
    return (T)__clc_extend_inclusive(CLC_FOLD_##OP, __clc_whole_scan_##OP((WIDE)x)); \
  }                                                                                  \
  CLC_BUILTIN T work_group_scan_exclusive_##OP(T x) {                                \
    return (T)__clc_extend_exclusive(CLC_FOLD_##OP, __clc_whole_scan_##OP((WIDE)x),  \
                                     CLC_IDENTITY(WIDE, OP, LEAST, GREATEST));       \
  }
CLC_FOR_WORK_GROUP_TYPES(CLC_GROUP_FOLDS, add)
CLC_FOR_WORK_GROUP_TYPES(CLC_GROUP_FOLDS, min)
CLC_FOR_WORK_GROUP_TYPES(CLC_GROUP_FOLDS, max)
