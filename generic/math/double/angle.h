// Argument reduction for sin, cos and tan: a + offset pi/2 = n step pi/2 + r, where n is the
// nearest integer. No double is nearer than 2^-61 to a multiple of pi/2.
#pragma once

#include "clcrt/math/double_pi.h"

// The fraction of a / (2 pi) in 128 bits, for a >= 2^32 (Payne and Hanek). The bits of 1 / (2 pi)
// before the window add only whole turns, and those after it less than 2^-138.
CLC_INLINE uint4 __clc_fraction_of_turn(double a) {
  int high = __clc_high_word(a);
  uint significand_hi = ((uint)high & 0xfffffu) | 0x100000u;
  uint significand_lo = __clc_low_word(a);
  // a = significand 2^e, so the window starts after bit e of 1 / (2 pi). The table has 32 zeros
  // first.
  int last_whole_bit = (high >> 20) - 1075 + 31;
  int first = last_whole_bit >> 5;
  int shift = ~last_whole_bit & 31;

  uint word = __clc_turns_per_radian(first + 5);
  uint window = (uint)(as_ulong((uint2)(__clc_turns_per_radian(first + 6), word)) >> shift);
  // fraction = (significand_hi 2^32 + significand_lo) window, a word at a time from the least.
  ulong by_lo = 0;
  ulong by_both = 0;
  uint4 fraction = 0;
  for (int i = 4; i >= 0; --i) {
    uint2 words = (uint2)(word, __clc_turns_per_radian(first + i));
    by_both = (ulong)significand_hi * window + (by_both >> 32);
    window = (uint)(as_ulong(words) >> shift);
    by_lo = (ulong)significand_lo * window + (by_lo >> 32);
    by_both += (uint)by_lo;
    fraction = (uint4)(fraction.yzw, (uint)by_both);
    word = words.hi;
  }
  return fraction;
}

CLC_STATIC double __clc_reduce_huge_angle(double a, int offset, int step, private uint *n) {
  uint4 fraction = __clc_fraction_of_turn(a);
  // A quarter turn is 2^30 in the top word: n = floor(top / (step 2^30) + 1/2).
  uint top = fraction.w + ((uint)offset << 30);
  *n = (top + (1u << (28 + step))) >> (29 + step);
  top -= *n << (29 + step);
  // r = pi (top 2^-31 + z 2^-63 + y 2^-95 + x 2^-127), where top is now signed.
  double2 head = __clc_fast_two_sum((double)(int)top * 0x1p-31, (double)fraction.z * 0x1p-63);
  double tail = __clc_mad((double)fraction.x, 0x1p-32, (double)fraction.y);
  double r = __clc_times_pi(__clc_pair(head.hi, __clc_mad(tail, 0x1p-95, head.lo)));
  return __clc_is_finite(a) ? r : CLC_DOUBLE_NAN;
}

// a - k pi, for k < 2^32. The first step is exact, and the last rounds only a result under 2^-20.
CLC_STATIC double __clc_subtract_half_turns(double a, double k) {
  double rest = __clc_opaque(__clc_residual(a, k, M_PI));
  // Recipe: tail(tail(split(pi, [|53, 53, 53|])))
  double pi_last = -0x1.f1976b7ed8fbcp-109;
  if (__clc_runtime_has_fma32())
    return __clc_mad(k, -pi_last, __clc_fused_mad(k, -CLC_DOUBLE_PI_LO, rest));
  double2 middle = __clc_two_product(k, CLC_DOUBLE_PI_LO);
  return __clc_opaque(rest - middle.hi) - __clc_opaque(__clc_mad(k, pi_last, middle.lo));
}

CLC_INLINE bool __clc_is_moderate_angle(double x) { return __clc_is_below(x, 0x1p32); }

// Returns r and the low bits of n, for a = |x|, an offset of 0 or 1, and a step of 1 or 2.
CLC_INLINE double __clc_reduce_angle(double x, int offset, int step, private uint *n) {
  if (!__clc_is_moderate_angle(x))
    return __clc_reduce_huge_angle(__clc_word_fabs(x), offset, step, n);
  double a = __clc_fabs(x);
  // n = rint((2a / pi + offset) / step), and r = a - (n step - offset) pi/2.
  double sum = offset ? __clc_opaque(__clc_mad(a, M_2_PI / step, 1.0 / step)) + CLC_DOUBLE_ROUNDER
                      : __clc_mad(a, M_2_PI / step, CLC_DOUBLE_ROUNDER);
  *n = (uint)__clc_rounded_integer(sum);
  double k = __clc_rounded_value(sum) * (0.5 * step);
  return __clc_subtract_half_turns(a, offset ? k - 0.5 : k);
}
