// The work-group collectives. Sub-groups do their own part, and meet in local memory.
#include "generic/collective/fold.h"
#include "generic/collective/uniform.h"

// Local memory with a slot for each sub-group of the largest work-group. Outside a kernel, only a
// block at program scope may declare it.
static local ulong * (^const __clc_declare_slots)(void) = ^{
  local ulong slots[1024 / 32];
  local ulong *first = slots; // or clang would take it for a stack address
  return first;
};

CLC_INLINE __attribute__((flatten)) local void *__clc_slot(uint sub_group) {
  return __clc_declare_slots() + sub_group;
}

// A sub-group's last lane leaves x in its slot. The first sub-group then puts FOLD of them there,
// a lane for each; its other lanes repeat the last. After the second barrier a sub-group reads only
// its own slot, so the next call need wait for no other.
#define CLC_ACROSS_SUB_GROUPS(T, OP, NAME, FOLD)                                         \
  CLC_INLINE T NAME(T x) {                                                               \
    local T *own = __clc_slot(__clc_sub_group_id());                                     \
    __clc_lane_barrier(__clc_all_lanes());                                               \
    if (__clc_lane() == __clc_sub_group_size() - 1)                                      \
      *own = x;                                                                          \
    __clc_barrier(CLK_LOCAL_MEM_FENCE);                                                  \
    if (__clc_sub_group_id() == 0) {                                                     \
      bool is_spare = __clc_lane() >= __clc_sub_group_count();                           \
      local T *slot = __clc_slot(is_spare ? __clc_sub_group_count() - 1 : __clc_lane()); \
      x = FOLD(T, OP, *slot, is_spare, x);                                               \
      if (!is_spare)                                                                     \
        *slot = x;                                                                       \
    }                                                                                    \
    __clc_barrier(CLK_LOCAL_MEM_FENCE);                                                  \
    return *own;                                                                         \
  }

// A sub-group's part in the work-group's reduction, for which a target may have another way.
#define CLC_REDUCE_FOR_GROUP(T, OP) \
  CLC_FUNCTION T __clc_reduce_for_group_##OP(T x) { return __clc_uniform_reduce_##OP(x); }
CLC_FOR_UNIFORM_FOLDS(CLC_REDUCE_FOR_GROUP)

// The FOLDs. `value` is from the lane's slot, and `own` is the x that the lane came with.
#define CLC_TOTAL(T, OP, value, is_spare, own) \
  __clc_reduce_for_group_##OP(CLC_FOLD_##OP == CLC_FOLD_add && (is_spare) ? (T) - 0.0f : (value))
#define CLC_EARLIER_TOTAL(T, OP, value, is_spare, own) __clc_uniform_exclusive_##OP(value, own)
#define CLC_ANY(T, OP, value, is_spare, own) (__clc_ballot(__clc_all_lanes(), value) != 0)

// The total of all sub-groups, and that of the earlier ones if there are any.
#define CLC_TOTALS(T, OP)                                   \
  CLC_ACROSS_SUB_GROUPS(T, OP, __clc_total_##OP, CLC_TOTAL) \
  CLC_ACROSS_SUB_GROUPS(T, OP, __clc_earlier_total_##OP, CLC_EARLIER_TOTAL)
CLC_FOR_UNIFORM_FOLDS(CLC_TOTALS)

CLC_ACROSS_SUB_GROUPS(uint, or, __clc_in_any_sub_group, CLC_ANY)

CLC_FUNCTION bool __clc_anywhere_in_group(bool vote) {
  return __clc_in_any_sub_group(__clc_ballot(__clc_all_lanes(), vote) != 0);
}

CLC_BUILTIN int work_group_any(int vote) { return __clc_anywhere_in_group(vote); }
CLC_BUILTIN int work_group_all(int vote) { return !__clc_anywhere_in_group(!vote); }

CLC_STATIC ulong __clc_broadcast_to_group(ulong bits, uint x, uint y, uint z) {
  uint source = (z * __clc_local_size(1) + y) * __clc_local_size(0) + x;
  local ulong *slot = __clc_slot(source / __clc_sub_group_width());
  __clc_lane_barrier(__clc_all_lanes());
  if (__clc_local_linear_id() == source)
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

#define CLC_GROUP_FOLDS(T, BITS, WIDE, LEAST, GREATEST, OP)                                    \
  CLC_BUILTIN T work_group_reduce_##OP(T x) {                                                  \
    return (T)__clc_total_##OP(__clc_reduce_for_group_##OP((WIDE)x));                          \
  }                                                                                            \
  CLC_BUILTIN T work_group_scan_inclusive_##OP(T x) {                                          \
    WIDE own = __clc_uniform_scan_##OP((WIDE)x);                                               \
    WIDE earlier = __clc_earlier_total_##OP(own);                                              \
    return (T)(__clc_sub_group_id() == 0 ? own : __clc_combine(CLC_FOLD_##OP, earlier, own));  \
  }                                                                                            \
  CLC_BUILTIN T work_group_scan_exclusive_##OP(T x) {                                          \
    WIDE own = __clc_uniform_exclusive_##OP((WIDE)x, CLC_IDENTITY(WIDE, OP, LEAST, GREATEST)); \
    bool is_first = __clc_lane() == 0;                                                         \
    WIDE earlier =                                                                             \
        __clc_earlier_total_##OP(is_first ? x : __clc_combine(CLC_FOLD_##OP, own, (WIDE)x));   \
    if (__clc_sub_group_id() == 0)                                                             \
      return (T)own;                                                                           \
    return (T)(is_first ? earlier : __clc_combine(CLC_FOLD_##OP, earlier, own));               \
  }
CLC_FOR_WORK_GROUP_TYPES(CLC_GROUP_FOLDS, add)
CLC_FOR_WORK_GROUP_TYPES(CLC_GROUP_FOLDS, min)
CLC_FOR_WORK_GROUP_TYPES(CLC_GROUP_FOLDS, max)
