// Argument reduction for sin, cos and tan: a + phase pi = n step + r, with |r| about step/2 at
// most. The step is pi, or pi/2 for tan and sincos. Only the low bits of n are kept.
#pragma once

#include "clcrt/math/float.h"

// Beyond this, n times a piece of pi is no longer exact; or with fma, n is too far from the
// nearest.
CLC_INLINE float __clc_moderate_angle_limit(void) {
  return __clc_runtime_has_fma32() ? 0x1p17f : 0x1p12f;
}

CLC_INLINE bool __clc_is_moderate_angle(float x) {
  return __clc_fabs(x) < __clc_moderate_angle_limit();
}

// a - n step = a - n p1 - n p2 - ..., for pieces p of the step (Cody and Waite).
CLC_INLINE float __clc_fused_subtract_steps(float a, float n, float step_in_pi) {
  // Recipe: split(-pi, [|24, 24, 24|])
  a = __clc_fused_mad(n, step_in_pi * -0x1.921fb6p1f, a);
  a = __clc_fused_mad(n, step_in_pi * 0x1.777a5cp-24f, a);
  return __clc_mad(n, step_in_pi * 0x1.ee59dap-49f, a);
}

// The same with pieces of 12 bits, whose products with n need no rounding.
CLC_INLINE float __clc_unfused_subtract_steps(float a, float n, float step_in_pi) {
  // Recipe: split(-pi, [|12, 12, 12, 24|])
  a = __clc_mad(n, step_in_pi * -0x1.922p1f, a);
  float2 second = __clc_fast_two_sum(a, n * (step_in_pi * 0x1.2aep-17f));
  float2 third = __clc_fast_two_sum(second.hi, n * (step_in_pi * 0x1.deap-30f));
  float last = n * (step_in_pi * -0x1.184698p-43f);
  // Only tan, whose slope magnifies them, has no room for the errors of those sums.
  return third.hi + (step_in_pi == 1.0f ? last : __clc_opaque(last + third.lo + second.lo));
}

CLC_INLINE float __clc_subtract_steps(float a, float n, float step_in_pi) {
  if (__clc_runtime_has_fma32())
    return __clc_fused_subtract_steps(a, n, step_in_pi);
  return __clc_unfused_subtract_steps(a, n, step_in_pi);
}

// n = rint(a / step + phase), and r = a - (n - phase) step. The phase is 0 unless the step is pi.
CLC_INLINE float __clc_reduce_moderate_angle(float a, float phase, float step_in_pi,
                                             private uint *n) {
  float sum = phase == 0.0f ? __clc_mad(a, M_1_PI_F / step_in_pi, CLC_FLOAT_ROUNDER)
                            : __clc_opaque(__clc_mad(a, M_1_PI_F, phase)) + CLC_FLOAT_ROUNDER;
  *n = as_uint(sum);
  return __clc_subtract_steps(a, __clc_opaque(__clc_rounded_value(sum)) - phase, step_in_pi);
}

// a / pi modulo 2 with 63 bits after the point, for a >= 2^12, by Payne and Hanek's method: of all
// the bits of 1/pi, only a window of 96 affects that result.
CLC_STATIC uint2 __clc_half_turns(float a) {
  // Recipe: words(2^-12 / pi, 7)
  uint8 bits = (uint8)(0x000517ccu, 0x1b727220u, 0xa94fe13au, 0xbe8fa9a6u, 0xee06db14u, 0xacc9e21cu,
                       0x820ff28bu, 0);
  // a = significand 2^e, and the bits of 1/pi worth 2^(1 - e) or more add only even numbers.
  uint start = (as_uint(a) >> 23) - (127 + 12);
  bits = (int8)(start & 64) != 0 ? bits.s23456777 : bits;
  bits = (int8)(start & 32) != 0 ? bits.s12345677 : bits;
  uint3 window = bits.s012 << (start & 31) | bits.s123 >> 1 >> (~start & 31);

  // The upper 64 bits of significand * window modulo 2^96.
  uint significand = (as_uint(a) & CLC_FLOAT_FRACTION) | CLC_FLOAT_IMPLICIT_BIT;
  uint carried = __clc_high_product(significand, window.s2);
  uint lo = significand * window.s1 + carried;
  uint hi = significand * window.s0 + __clc_high_product(significand, window.s1) + (lo < carried);
  return (uint2)(lo, hi);
}

// No float is nearer than 2^-30 to a multiple of pi/2, which leaves r over 30 good bits.
CLC_STATIC float __clc_reduce_huge_angle(float a, float phase, float step_in_pi, private uint *n) {
  uint2 turns = __clc_half_turns(a);
  turns.hi += (uint)(phase * 0x1p31f);
  int shift = step_in_pi == 1.0f ? 1 : 2;
  // n = floor(turns / step_in_pi + 1/2).
  *n = (turns.hi + (0x80000000u >> shift)) >> (32 - shift);

  // What is left is a signed fraction of a step. Its magnitude converts without cancellation.
  uint hi = turns.hi << shift | turns.lo >> (32 - shift);
  uint sign = (uint)(as_int(hi) >> 31);
  hi ^= sign;
  uint lo = (turns.lo << shift) ^ sign;
  // fraction = hi + lo 2^-32, with hi cut to the 24 bits that convert exactly.
  float2 fraction =
      __clc_fast_two_sum((float)(int)(hi & ~0x7fu),
                         __clc_mad((float)(int)(lo >> 1), 0x1p-31f, (float)(int)(hi & 0x7fu)));
  // Recipe: split(pi * 2^-32, [|24, 24|])
  float2 step = __clc_pair(0x1.921fb6p-31f, -0x1.777a5cp-56f) * step_in_pi;
  // r = fraction step, with one rounding that counts.
  float tail = __clc_mad(fraction.hi, step.lo, fraction.lo * step.hi);
  if (__clc_runtime_has_fma32())
    return __clc_flip_sign(__clc_fused_mad(fraction.hi, step.hi, tail), sign);
  float2 r = __clc_two_product(fraction.hi, step.hi);
  return __clc_flip_sign(r.hi + __clc_opaque(r.lo + tail), sign);
}

// Returns r, or NaN unless a is finite.
CLC_INLINE float __clc_reduce_angle(float a, float phase, float step_in_pi, private uint *n) {
  float r = __clc_reduce_moderate_angle(a, phase, step_in_pi, n);
  if (!CLC_LIKELY(a < __clc_moderate_angle_limit()))
    r = a < INFINITY ? __clc_reduce_huge_angle(a, phase, step_in_pi, n) : CLC_FLOAT_NAN;
  return r;
}
