// The uniform folds of a warp.
#include "generic/collective/fold.h"
#include "generic/collective/uniform.h"
#include "headers/lanes/folds.h"
#include "ptx/warp.h"

// A warp's instructions do not wait for threads that have ended or never began. With any other mask
// than this, the assembler tests for divergence before each of them.
CLC_PRIMITIVE ulong __clc_all_lanes(void) { return __clc_full_width(); }

CLC_FOR_WORK_GROUP_TYPES(CLC_MOVE, __clc_from_below)
CLC_FOR_WORK_GROUP_TYPES(CLC_MOVE, __clc_from_across)

#define CLC_FROM_BELOW(x, distance) __clc_from_below(__clc_all_lanes(), x, distance)
#define CLC_UNIFORM_FOLDS(T, OP)                                                            \
  CLC_INLINE T __clc_warp_##OP(T a, T b) { return __clc_combine(CLC_FOLD_##OP, a, b); }     \
  __CLC_LANES_DEFINE_SCANS(CLC_INLINE, __clc_warp_, OP, T, __clc_warp_##OP, CLC_FROM_BELOW, \
                           __clc_lane)                                                      \
  CLC_FUNCTION T __clc_uniform_scan_##OP(T x) { return __clc_warp_inclusive_##OP(x); }      \
  CLC_FUNCTION T __clc_uniform_exclusive_##OP(T x, T identity) {                            \
    T previous = __clc_warp_exclusive_##OP(x, __clc_uniform_scan_##OP(x));                  \
    return __clc_lane() == 0 ? identity : previous;                                         \
  }
CLC_FOR_UNIFORM_FOLDS(CLC_UNIFORM_FOLDS)

CLC_INLINE bool __clc_has_full_warps(void) {
  return CLC_LIKELY(__clc_local_linear_size() % 32 == 0);
}

#define CLC_REDUCE_FULL_WARP(T, OP)                                              \
  CLC_INLINE T __clc_reduce_full_warp_##OP(T x) {                                \
    for (uint distance = 1; distance < 32; distance *= 2)                        \
      x = __clc_warp_##OP(x, __clc_from_across(__clc_all_lanes(), x, distance)); \
    return x;                                                                    \
  }
CLC_FOR_UNIFORM_FOLDS(CLC_REDUCE_FULL_WARP)

// After a step, each lane of a block holds the block's total. It reads the first lane of the paired
// block, which exists if any does. A small group skips steps only if its size is a constant: the
// assembler would branch around the shuffle, and two reductions could not overlap. On 64 bits each
// step ends in two selects, so there full warps have a way of their own.
#define CLC_REDUCE_BY_SHUFFLES(T, OP)                                                         \
  CLC_INLINE T __clc_reduce_by_shuffles_##OP(T x) {                                           \
    if (sizeof(T) > 4 && __clc_has_full_warps())                                              \
      return __clc_reduce_full_warp_##OP(x);                                                  \
    uint items = __clc_local_linear_size();                                                   \
    for (uint size = 1; size < 32 && !(CLC_IS_CONSTANT(items) && items <= size); size *= 2) { \
      uint partner = __CLC_LANES_PAIRED_START(__clc_lane(), size);                            \
      T other = __clc_permute(__clc_all_lanes(), x, partner);                                 \
      x = partner < __clc_sub_group_size() ? __clc_warp_##OP(x, other) : x;                   \
    }                                                                                         \
    return x;                                                                                 \
  }
CLC_FOR_UNIFORM_FOLDS(CLC_REDUCE_BY_SHUFFLES)

#define CLC_BY_SHUFFLES(T, OP) \
  CLC_FUNCTION T __clc_uniform_reduce_##OP(T x) { return __clc_reduce_by_shuffles_##OP(x); }
CLC_UNIFORM_OPERATIONS(CLC_BY_SHUFFLES, long)
CLC_UNIFORM_OPERATIONS(CLC_BY_SHUFFLES, ulong)
CLC_UNIFORM_OPERATIONS(CLC_BY_SHUFFLES, float)
CLC_UNIFORM_OPERATIONS(CLC_BY_SHUFFLES, double)

#define CLC_BY_REDUX(T, OP)                                                            \
  CLC_FUNCTION T __clc_uniform_reduce_##OP(T x) {                                      \
    return __clc_has_redux() ? __clc_redux_##OP(x) : __clc_reduce_by_shuffles_##OP(x); \
  }
CLC_UNIFORM_OPERATIONS(CLC_BY_REDUX, int)
CLC_UNIFORM_OPERATIONS(CLC_BY_REDUX, uint)

// Barriers keep a work-group's reductions from overlapping, so there the branch costs little.
#define CLC_FOR_GROUP(T, OP)                                                                       \
  CLC_FUNCTION T __clc_reduce_for_group_##OP(T x) {                                                \
    return __clc_has_full_warps() ? __clc_reduce_full_warp_##OP(x) : __clc_uniform_reduce_##OP(x); \
  }
CLC_UNIFORM_OPERATIONS(CLC_FOR_GROUP, float)
