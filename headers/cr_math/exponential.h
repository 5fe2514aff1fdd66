// Powers of two and of e, which the exponential and hyperbolic functions share.
#pragma once

#include "passes.h"

// A power's logarithm to base 2: a signed integer in hi, plus a fraction in lo.
typedef ulong2 __clc_cr_power;

// total + term, or total - term. The term is below 2^63.
__CLC_CR_INLINE __clc_cr_power __clc_cr_accumulate(__clc_cr_power total, __clc_cr_wide term,
                                                   bool subtracts) {
  int exponent = __clc_cr_exponent(term);
  ulong whole = exponent > 0 ? term.hi >> (64 - exponent) : 0;
  ulong fraction = exponent > 0 ? term.hi << exponent : __clc_cr_fraction(term);
  if (subtracts)
    return (__clc_cr_power)(total.lo - fraction, total.hi - whole - (total.lo < fraction));
  return (__clc_cr_power)(total.lo + fraction, total.hi + whole + (total.lo + fraction < fraction));
}

// Recipe: fixed_polynomial((1 + x - 2^x) / (x * (1 - x)), 11, [0; 1])
static constant ulong __clc_cr_exp2_series[] = {
    0x4e8de8082e308654u, 0x110e6c0928a5693fu, 0x2d8e79da654fe2eu, 0x62922faf0c0882u,
    0xb303010d9de16u,    0x117e7794a28f7u,    0x18017a543ff2u,    0x1d57a42374fu,
    0x205149c54bu,       0x208f52babu,        0x1c4c4b62u,        0x0222426eu};

// 2^f = 1 + f - f (1 - f) P(f), which is exact at 0 and cannot reach 2.
__CLC_CR_INLINE __clc_cr_wide __clc_cr_wide_exp2(__clc_cr_power power) {
  ulong f = power.lo;
  ulong excess =
      f - __clc_cr_times(__clc_cr_times(f, -f), __CLC_CR_POLYNOMIAL(11, f, __clc_cr_exp2_series));
  return __clc_cr_make(__CLC_CR_HALF | __clc_cr_shift_right(excess, 1), (int)power.hi + 1);
}

// b^a or b^-a, for a float's magnitude a. log2(b) / 4 is the fraction high, which is short enough
// for an exact product, plus 2^-40 of the fraction low.
__CLC_CR_INLINE __clc_cr_wide __clc_cr_wide_power(__clc_cr_wide a, bool negative, ulong high,
                                                  ulong low) {
  __clc_cr_power power =
      __clc_cr_accumulate(0, __clc_cr_product(a, __clc_cr_make(high, 2)), negative);
  return __clc_cr_wide_exp2(
      __clc_cr_accumulate(power, __clc_cr_scale(__clc_cr_part(a, low), -38), negative));
}

__CLC_CR_INLINE __clc_cr_wide __clc_cr_wide_exp(__clc_cr_wide a, bool negative) {
  // Recipe: fixed_split(log2(exp(1)) / 4, 40)
  return __clc_cr_wide_power(a, negative, 0x5c551d94ae000000u, 0xbf85ddf43ff6835u);
}

// Recipe: fixed_polynomial((expm1(x - 1/2) - (x - 1/2)) / (x - 1/2)^2, 12, [0; 1])
static constant ulong __clc_cr_expm1_series[] = {
    0x6d165f8df2c13fd0u, 0x216fddc5bdc63e83u, 0x7f128a62574bb10u, 0x188e619472c6aa7u,
    0x3fe47271247f52u,   0x8f5ec3bd0cd19u,    0x11aa875361bf6u,   0x1f0c66f624dbu,
    0x31382fff54cu,      0x46ed11c73du,       0x5f94fff8au,       0x655357e1u,
    0x0ca7ad23u};

// The magnitude of e^x - 1, where x is a or -a. Near zero that is x + x^2 P(x + 1/2).
__CLC_CR_INLINE __clc_cr_wide __clc_cr_wide_expm1(__clc_cr_wide a, bool negative) {
  if (__clc_cr_exponent(a) < 0) {
    ulong t =
        negative ? __CLC_CR_HALF - __clc_cr_fraction(a) : __CLC_CR_HALF + __clc_cr_fraction(a);
    return __clc_cr_sum_or_difference(
        a, __clc_cr_part(__clc_cr_product(a, a), __CLC_CR_POLYNOMIAL(12, t, __clc_cr_expm1_series)),
        negative);
  }
  __clc_cr_wide power = __clc_cr_wide_exp(a, negative);
  __clc_cr_wide one = __clc_cr_integer(1);
  return __clc_cr_difference(negative ? one : power, negative ? power : one);
}

// A power of x whose base is above 1, when x is so large or so small that only its sign matters.
__CLC_CR_INLINE uint __clc_cr_extreme_power(uint x) {
  if (__clc_cr_is_nan(x))
    return __CLC_CR_NAN;
  return __clc_cr_magnitude(x) < __CLC_CR_ONE ? __CLC_CR_ONE
         : __clc_cr_is_negative(x)            ? 0
                                              : __CLC_CR_INFINITY;
}

__CLC_CR_INLINE bool __clc_cr_is_extreme_power(uint x) {
  return __clc_cr_magnitude(x) < as_uint(0x1p-30f) || __clc_cr_magnitude(x) > as_uint(256.0f);
}

#ifdef __CLC_CR_HAS_PAIRS

// x - k step, for the nearest integer k, which it leaves in a float's exponent field. The result's
// hi is exact, and its lo is below 2^-18.
__CLC_CR_INLINE float2 __clc_cr_remainder(float x, float inverse, float step_hi, float step_lo,
                                          uint *field) {
  float sum = __clc_cr_fma(x, inverse, __CLC_CR_ROUNDER);
  float k = __clc_cr_sub(sum, __CLC_CR_ROUNDER);
  *field = as_uint(sum) << 23;
  return __clc_cr_pair(__clc_cr_fma(k, -step_hi, x), __clc_cr_mul(k, -step_lo));
}

__CLC_CR_INLINE float2 __clc_cr_remainder_by_ln2(float x, uint *field) {
  // Recipe: split(1 / log(2), [|24|]) @ split(log(2), [|24, 24|])
  return __clc_cr_remainder(x, 0x1.715476p0f, 0x1.62e43p-1f, -0x1.05c61p-29f, field);
}

// 2^r, for r within 1/2 of zero.
__CLC_CR_INLINE float2 __clc_cr_pair_exp2_reduced(float r) {
  // Recipe: pair_minimax(2^x, 8, [|24, 48, 48, 48, 24|], [-0.501; 0.501])
  const float high[] = {0x1p0f,          0x1.62e43p-1f,   0x1.ebfbep-3f,
                        0x1.c6b08ep-5f,  0x1.3b2ab6p-7f,  0x1.5d8748p-10f,
                        0x1.430a8ap-13f, 0x1.00db1ep-16f, 0x1.61e4ap-20f};
  const float low[] = {0x0p0f, -0x1.079aep-29f, -0x1.c80ep-33f, -0x1.5d634p-32f, 0x0p0f};
  return __CLC_CR_PAIR_POLYNOMIAL(r, high, low);
}

// (e^r - 1) / r, for r within ln(2) / 2 of zero.
__CLC_CR_INLINE float2 __clc_cr_pair_expm1_ratio(float r) {
  // Recipe: pair_minimax(expm1(x) / x, 8, [|24, 48, 48, 24|], [-0.347; 0.347])
  const float high[] = {0x1p0f,          0x1p-1f,         0x1.555556p-3f,
                        0x1.555556p-5f,  0x1.111114p-7f,  0x1.6c154p-10f,
                        0x1.a00ee4p-13f, 0x1.a28b7ep-16f, 0x1.7eba66p-19f};
  const float low[] = {0x0p0f, -0x1.546p-36f, -0x1.570854p-28f, 0x0p0f};
  return __CLC_CR_PAIR_POLYNOMIAL(r, high, low);
}

// e^x / 2^k.
__CLC_CR_INLINE float2 __clc_cr_pair_exp(float x, uint *field) {
  float2 r = __clc_cr_remainder_by_ln2(x, field);
  float2 power = __clc_cr_pair_step(__clc_cr_pair_expm1_ratio(r.hi), r.hi, 1.0f);
  return __clc_cr_fma_to_lo(power, power.hi, r.lo);
}

// e^x - 1 = (2^k - 1) + 2^k (e^r - 1).
__CLC_CR_INLINE float2 __clc_cr_pair_expm1(float x) {
  uint field;
  float2 r = __clc_cr_remainder_by_ln2(x, &field);
  float2 m = __clc_cr_pair_product(__clc_cr_pair_expm1_ratio(r.hi), r.hi);
  m = __clc_cr_add_to_lo(m, __clc_cr_fma(m.hi, r.lo, r.lo));
  float power = as_float(__CLC_CR_ONE + field);
  return __clc_cr_pair_sum(__clc_cr_two_sum(power, -1.0f), __clc_cr_pair_scale(m, power));
}

#endif
