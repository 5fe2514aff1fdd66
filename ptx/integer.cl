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
#define CLC_PTX_ROTATE(T)                                             \
  CLC_INLINE T __clc_rotate(T x, T count) {                           \
    uint left = (uint)count;                                          \
    if (!CLC_IS_CONSTANT(count))                                      \
      __asm__("and.b32 %0, %1, 63;" : "=r"(left) : "r"((uint)count)); \
    return (T)((ulong)x << left | (ulong)x >> -left);                 \
  }                                                                   \
  CLC_EXPORT_2(T, rotate, T, T)
CLC_PTX_ROTATE(long)
CLC_PTX_ROTATE(ulong)

#define CLC_PTX_ABS_DIFF(U, T, INSTRUCTION)                                 \
  CLC_INLINE U __clc_abs_diff(T x, T y) { return (U)INSTRUCTION(x, y, 0); } \
  CLC_EXPORT_2(U, abs_diff, T, T)
CLC_PTX_ABS_DIFF(uchar, char, __nvvm_sad_i)
CLC_PTX_ABS_DIFF(uchar, uchar, __nvvm_sad_ui)
CLC_PTX_ABS_DIFF(ushort, short, __nvvm_sad_i)
CLC_PTX_ABS_DIFF(ushort, ushort, __nvvm_sad_ui)
CLC_PTX_ABS_DIFF(uint, int, __nvvm_sad_i)
CLC_PTX_ABS_DIFF(uint, uint, __nvvm_sad_ui)

// The greater less the lesser would compare twice.
#define CLC_PTX_LONG_ABS_DIFF(T, SUFFIX)                                        \
  CLC_INLINE ulong __clc_abs_diff(T x, T y) {                                   \
    ulong distance;                                                             \
    __asm__("sad." SUFFIX " %0, %1, %2, 0;" : "=l"(distance) : "l"(x), "l"(y)); \
    return distance;                                                            \
  }                                                                             \
  CLC_EXPORT_2(ulong, abs_diff, T, T)
CLC_PTX_LONG_ABS_DIFF(long, "s64")
CLC_PTX_LONG_ABS_DIFF(ulong, "u64")

// LLVM would turn a clamp of the wide sum that it could see back into its own longer way.
CLC_INLINE short __clc_clamp_to_short(int x) {
  short clamped;
  __asm__("cvt.sat.s16.s32 %0, %1;" : "=h"(clamped) : "r"(x));
  return clamped;
}
CLC_INLINE short __clc_add_sat(short x, short y) { return __clc_clamp_to_short(x + y); }
CLC_INLINE short __clc_sub_sat(short x, short y) { return __clc_clamp_to_short(x - y); }
CLC_EXPORT_2(short, add_sat, short, short)
CLC_EXPORT_2(short, sub_sat, short, short)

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
