// The integer scalars that are instructions in PTX.
#include "clcrt/integer.h"
#include "clcrt/overloads.h"

#define CLC_PTX_MUL_HI(T, SUFFIX)                                           \
  CLC_FUNCTION T __clc_mul_hi(T x, T y) {                                   \
    T high;                                                                 \
    __asm__("mul.hi." SUFFIX " %0, %1, %2;" : "=l"(high) : "l"(x), "l"(y)); \
    return high;                                                            \
  }
CLC_PTX_MUL_HI(long, "s64")
CLC_PTX_MUL_HI(ulong, "u64")

// LLVM 15 would drop a mask that it could see, and then rotate by shifts that do not wrap.
#define CLC_PTX_ROTATE(T)                                           \
  CLC_INLINE T __clc_rotate(T x, T count) {                         \
    uint left;                                                      \
    __asm__("and.b32 %0, %1, 63;" : "=r"(left) : "r"((uint)count)); \
    return (T)((ulong)x << left | (ulong)x >> -left);               \
  }                                                                 \
  CLC_EXPORT_2(T, rotate, T, T)
CLC_PTX_ROTATE(long)
CLC_PTX_ROTATE(ulong)

CLC_INLINE uint __clc_abs_diff(int x, int y) { return (uint)__nvvm_sad_i(x, y, 0); }
CLC_INLINE uint __clc_abs_diff(uint x, uint y) { return __nvvm_sad_ui(x, y, 0); }
CLC_EXPORT_2(uint, abs_diff, int, int)
CLC_EXPORT_2(uint, abs_diff, uint, uint)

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
