// Fractions: a ulong that stands for itself times 2^-64.
#pragma once

#include "base.h"

#define __CLC_CR_HALF 0x8000000000000000u

#define __clc_cr_times_32(A, B) ((ulong)(uint)(A) * (uint)(B))

// a b, rounded to nearest. No builtin is called, since a program's overload could hide it.
__CLC_CR_INLINE ulong __clc_cr_times(ulong a, ulong b) {
  ulong low = (__clc_cr_times_32((uint)a, (uint)b) >> 32) + 0x80000000u;
  ulong left = __clc_cr_times_32((uint)(a >> 32), (uint)b) + low;
  ulong right = __clc_cr_times_32((uint)a, (uint)(b >> 32)) + (uint)left;
  return __clc_cr_times_32((uint)(a >> 32), (uint)(b >> 32)) + (left >> 32) + (right >> 32);
}

// Sets the last bit if any was lost, so that a later rounding sees which side of a tie it is on.
__CLC_CR_INLINE ulong __clc_cr_shift_right(ulong a, int count) {
  int limited = count < 63 ? count : 63;
  ulong kept = a >> limited;
  return kept | (kept << limited != a);
}

// p t + c, where p and c are in two's complement.
__CLC_CR_INLINE ulong __clc_cr_step(ulong p, ulong t, ulong c) {
  return c + __clc_cr_times(p, t) - (t & (ulong)((long)p >> 63));
}

// N steps of Horner's rule, which end at C[0].
#define __CLC_CR_HORNER_1(P, T, C) __clc_cr_step(P, T, *(C))
#define __CLC_CR_HORNER_2(P, T, C) __CLC_CR_HORNER_1(__CLC_CR_HORNER_1(P, T, C + 1), T, C)
#define __CLC_CR_HORNER_3(P, T, C) __CLC_CR_HORNER_1(__CLC_CR_HORNER_2(P, T, C + 1), T, C)
#define __CLC_CR_HORNER_4(P, T, C) __CLC_CR_HORNER_2(__CLC_CR_HORNER_2(P, T, C + 2), T, C)
#define __CLC_CR_HORNER_8(P, T, C) __CLC_CR_HORNER_4(__CLC_CR_HORNER_4(P, T, C + 4), T, C)
#define __CLC_CR_HORNER_9(P, T, C) __CLC_CR_HORNER_1(__CLC_CR_HORNER_8(P, T, C + 1), T, C)
#define __CLC_CR_HORNER_11(P, T, C) __CLC_CR_HORNER_3(__CLC_CR_HORNER_8(P, T, C + 3), T, C)
#define __CLC_CR_HORNER_12(P, T, C) __CLC_CR_HORNER_4(__CLC_CR_HORNER_8(P, T, C + 4), T, C)
#define __CLC_CR_HORNER_13(P, T, C) __CLC_CR_HORNER_1(__CLC_CR_HORNER_12(P, T, C + 1), T, C)
#define __CLC_CR_HORNER_20(P, T, C) __CLC_CR_HORNER_8(__CLC_CR_HORNER_12(P, T, C + 8), T, C)

// C[0] + C[1] T + ..., where the result is from 0 to 1, and every inner sum is within 1/2 of zero.
// This is no loop, because llvmpipe 22.3 ends all of a kernel's loops after 65,535 passes.
#define __CLC_CR_POLYNOMIAL(DEGREE, T, C) __CLC_CR_HORNER_##DEGREE(C[DEGREE], T, C)
