// The instructions for a whole warp, and the vote of a whole group.
#include "ptx/capability.h"
#include "ptx/warp.h"

#define CLC_SHFL(NAME, MODE, EDGE)                                    \
  CLC_PRIMITIVE uint NAME(ulong lanes, uint x, uint distance) {       \
    uint other;                                                       \
    __asm volatile("shfl.sync." MODE ".b32 %0, %1, %2, " EDGE ", %3;" \
                   : "=r"(other)                                      \
                   : "r"(x), "r"(distance), "r"((uint)lanes));        \
    return other;                                                     \
  }
CLC_SHFL(__clc_from_below_word, "up", "0")
CLC_SHFL(__clc_from_across_word, "bfly", "31")

CLC_PRIMITIVE bool __clc_has_redux(void) { return __clc_is_sm_80_or_later(); }

// The body asks again, so that the whole module assembles for an older GPU.
#define CLC_REDUX(T, OP, SUFFIX)                                                      \
  CLC_PRIMITIVE T __clc_redux_##OP(T x) {                                             \
    T total = x;                                                                      \
    if (__clc_is_sm_80_or_later())                                                    \
      __asm volatile("redux.sync." #OP SUFFIX " %0, %1, -1;" : "=r"(total) : "r"(x)); \
    return total;                                                                     \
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
