// Folds of a whole warp, and the vote of a whole group.
#include "generic/collective/fold.h"
#include "generic/collective/whole.h"
#include "ptx/capability.h"

// A warp's instructions do not wait for threads that have ended or never began. With any other mask
// than this, the assembler tests for divergence before each of them.
CLC_PRIMITIVE ulong __clc_all_lanes(void) { return __clc_full_width(); }

// The x of the lane that far below, and of the lane whose number differs in those bits.
#define CLC_SHFL(NAME, MODE, EDGE)                                    \
  CLC_INLINE uint NAME##_word(ulong lanes, uint x, uint distance) {   \
    uint other;                                                       \
    __asm volatile("shfl.sync." MODE ".b32 %0, %1, %2, " EDGE ", %3;" \
                   : "=r"(other)                                      \
                   : "r"(x), "r"(distance), "r"((uint)lanes));        \
    return other;                                                     \
  }                                                                   \
  CLC_FOR_WORK_GROUP_TYPES(CLC_MOVE, NAME)
CLC_SHFL(__clc_from_below, "up", "0")
CLC_SHFL(__clc_from_across, "bfly", "31")

// A scan reads only lower lanes, so a short warp needs no care. Its last lane has the total. A sum
// of integers can be undone, which spares the exclusive scan a shuffle.
#define CLC_WHOLE(T, OP)                                                                      \
  CLC_FUNCTION T __clc_whole_scan_##OP(T x) {                                                 \
    for (uint distance = 1; distance < 32; distance *= 2) {                                   \
      T other = __clc_from_below(__clc_all_lanes(), x, distance);                             \
      x = __clc_lane() >= distance ? __clc_combine(CLC_FOLD_##OP, other, x) : x;              \
    }                                                                                         \
    return x;                                                                                 \
  }                                                                                           \
  CLC_FUNCTION T __clc_whole_exclusive_##OP(T x, T identity) {                                \
    T scanned = __clc_whole_scan_##OP(x);                                                     \
    T previous = CLC_FOLD_##OP == CLC_FOLD_add && (T)0.5f == 0                                \
                     ? (T)((ulong)scanned - (ulong)x)                                         \
                     : __clc_from_below(__clc_all_lanes(), scanned, 1);                       \
    return __clc_lane() == 0 ? identity : previous;                                           \
  }                                                                                           \
  CLC_INLINE T __clc_reduce_by_shuffles_##OP(T x) {                                           \
    if (!CLC_LIKELY(__clc_local_linear_size() % 32 == 0))                                     \
      return __clc_broadcast(__clc_all_lanes(), __clc_whole_scan_##OP(x),                     \
                             __clc_sub_group_size() - 1);                                     \
    for (uint distance = 1; distance < 32; distance *= 2)                                     \
      x = __clc_combine(CLC_FOLD_##OP, x, __clc_from_across(__clc_all_lanes(), x, distance)); \
    return x;                                                                                 \
  }
CLC_FOR_WHOLE_FOLDS(CLC_WHOLE)

#define CLC_BY_SHUFFLES(T, OP) \
  CLC_FUNCTION T __clc_whole_reduce_##OP(T x) { return __clc_reduce_by_shuffles_##OP(x); }
CLC_WHOLE_OPERATIONS(CLC_BY_SHUFFLES, long)
CLC_WHOLE_OPERATIONS(CLC_BY_SHUFFLES, ulong)
CLC_WHOLE_OPERATIONS(CLC_BY_SHUFFLES, float)
CLC_WHOLE_OPERATIONS(CLC_BY_SHUFFLES, double)

// From sm_80, one instruction reduces a warp's integers.
#define CLC_REDUX(T, OP, SUFFIX)                            \
  CLC_FUNCTION T __clc_whole_reduce_##OP(T x) {             \
    if (!__clc_is_sm_80_or_later())                         \
      return __clc_reduce_by_shuffles_##OP(x);              \
    T total;                                                \
    __asm volatile("redux.sync." #OP SUFFIX " %0, %1, %2;"  \
                   : "=r"(total)                            \
                   : "r"(x), "r"((uint)__clc_all_lanes())); \
    return total;                                           \
  }
CLC_REDUX(int, add, ".s32")
CLC_REDUX(int, min, ".s32")
CLC_REDUX(int, max, ".s32")
CLC_REDUX(uint, add, ".u32")
CLC_REDUX(uint, min, ".u32")
CLC_REDUX(uint, max, ".u32")

CLC_FUNCTION bool __clc_anywhere_in_group(bool vote) {
  uint is_any;
  __asm volatile("{ .reg .pred vote; setp.ne.u32 vote, %1, 0; bar.red.or.pred vote, 0, vote;"
                 " selp.u32 %0, 1, 0, vote; }"
                 : "=r"(is_any)
                 : "r"((uint)vote)
                 : "memory");
  return is_any;
}
