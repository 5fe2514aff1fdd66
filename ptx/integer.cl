// The integer scalars that are instructions in PTX.
#include "clcrt/integer.h"

#define CLC_PTX_MUL_HI(T, SUFFIX)                                           \
  CLC_FUNCTION T __clc_mul_hi(T x, T y) {                                   \
    T high;                                                                 \
    __asm__("mul.hi." SUFFIX " %0, %1, %2;" : "=l"(high) : "l"(x), "l"(y)); \
    return high;                                                            \
  }
CLC_PTX_MUL_HI(long, "s64")
CLC_PTX_MUL_HI(ulong, "u64")

// dp4a needs sm_61.
#define CLC_PTX_DOT(R, X, Y, SUFFIX)                                                          \
  CLC_FUNCTION R __clc_dot(X x, Y y) {                                                        \
    R sum;                                                                                    \
    __asm__("dp4a." SUFFIX " %0, %1, %2, 0;" : "=r"(sum) : "r"(as_uint(x)), "r"(as_uint(y))); \
    return sum;                                                                               \
  }
CLC_PTX_DOT(uint, uchar4, uchar4, "u32.u32")
CLC_PTX_DOT(int, char4, char4, "s32.s32")
CLC_PTX_DOT(int, uchar4, char4, "u32.s32")
