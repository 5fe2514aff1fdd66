// ln(2^k m) = k ln(2) + 2 atanh(s), where s = (m - 1) / (m + 1) and m is within sqrt(2) times of 1.
#pragma once

#include "passes.h"

// Recipe: fixed_polynomial((atanh(sqrt(x)) / sqrt(x) - 1) / x, 8, [0; 0.0295])
static constant ulong __clc_cr_atanh_series[] = {
    0x5555555555555555u, 0x3333333333333073u, 0x249249249252d776u,
    0x1c71c71c649d2910u, 0x1745d17d4e023dccu, 0x13b137abacbd154du,
    0x1111d3bc7f927998u, 0xef5da2190aaf0a8u,  0xf368264f1e10716u};

// atanh(s) - s.
__CLC_CR_INLINE __clc_cr_wide __clc_cr_atanh_excess(__clc_cr_wide s) {
  __clc_cr_wide z = __clc_cr_product(s, s);
  ulong t = __clc_cr_fraction(z);
  return __clc_cr_part(__clc_cr_product(s, z), __CLC_CR_POLYNOMIAL(8, t, __clc_cr_atanh_series));
}

// The k of a.
__CLC_CR_INLINE int __clc_cr_nearest_exponent(__clc_cr_wide a) {
  // Recipe: fixed_point(sqrt(1/2))
  return __clc_cr_exponent(a) - (a.hi < 0xb504f333f9de6484u);
}

__CLC_CR_INLINE __clc_cr_wide __clc_cr_distance_from_one(__clc_cr_wide m) {
  __clc_cr_wide one = __clc_cr_integer(1);
  bool is_below = __clc_cr_is_less(m, one);
  return __clc_cr_difference(is_below ? one : m, is_below ? m : one);
}

// The magnitude of ln(a).
__CLC_CR_INLINE __clc_cr_wide __clc_cr_wide_log(__clc_cr_wide a) {
  int k = __clc_cr_nearest_exponent(a);
  __clc_cr_wide m = __clc_cr_scale(a, -k);
  __clc_cr_wide s =
      __clc_cr_quotient(__clc_cr_distance_from_one(m), __clc_cr_sum(m, __clc_cr_integer(1)));
  __clc_cr_wide log_m = __clc_cr_scale(__clc_cr_ordered_sum(s, __clc_cr_atanh_excess(s)), 1);
  // Recipe: fixed_point(log(2))
  __clc_cr_wide log_power = __clc_cr_part(__clc_cr_integer(k < 0 ? -k : k), 0xb17217f7d1cf79acu);
  return __clc_cr_sum_or_difference(log_power, log_m, __clc_cr_exponent(m) > 0 ? k < 0 : k > 0);
}

// ln(x) times the given fraction, times 2^exponent.
__CLC_CR_INLINE uint __clc_cr_scaled_log(uint x, ulong fraction, int exponent) {
  if (__clc_cr_magnitude(x) == 0)
    return __CLC_CR_SIGN | __CLC_CR_INFINITY;
  if (x >= __CLC_CR_INFINITY)
    return x == __CLC_CR_INFINITY ? x : __CLC_CR_NAN;
  uint magnitude = __clc_cr_round(
      __clc_cr_scale(__clc_cr_part(__clc_cr_wide_log(__clc_cr_widen(x)), fraction), exponent));
  return x < __CLC_CR_ONE ? magnitude | __CLC_CR_SIGN : magnitude;
}

#ifdef __CLC_CR_HAS_PAIRS

__CLC_CR_INLINE bool __clc_cr_is_positive_normal(float x) {
  return as_uint(x) - (1 << 23) < 254u << 23;
}

// The k of x, in a float's exponent field.
__CLC_CR_INLINE uint __clc_cr_nearest_field(float x) {
  // Recipe: split(sqrt(1/2), [|24|])
  return (as_uint(x) - as_uint(0x1.6a09e6p-1f)) & 0xff800000u;
}

__CLC_CR_INLINE float __clc_cr_field_value(uint field) { return (float)((int)field >> 23); }

__CLC_CR_INLINE float2 __clc_cr_pair_atanh(float2 s) {
  // Recipe: pair_minimax(atanh(sqrt(x)) / sqrt(x), 5, [|24, 48, 24|], [0; 0.0295])
  const float high[] = {0x1p0f,        0x1.555556p-2f, 0x1.999996p-3f,
                        0x1.24945p-3f, 0x1.c618a8p-4f, 0x1.920af6p-4f};
  const float low[] = {0x0p0f, -0x1.532d04p-27f, 0x0p0f};
  return __clc_cr_pair_product(__CLC_CR_PAIR_POLYNOMIAL(__clc_cr_pair_product(s, s), high, low), s);
}

// ln(x / 2^k) / 2.
__CLC_CR_INLINE float2 __clc_cr_pair_half_log(float x, uint field) {
  float m = as_float(as_uint(x) - field);
  return __clc_cr_pair_atanh(__clc_cr_pair_quotient(__clc_cr_pair(__clc_cr_sub(m, 1.0f), 0),
                                                    __clc_cr_fast_two_sum(1.0f, m)));
}

// k ln(2) + 2 half_log.
__CLC_CR_INLINE float2 __clc_cr_pair_add_ln2(float2 half_log, uint field) {
  // Recipe: split(log(2), [|24, 24|])
  const float2 ln2 = __clc_cr_pair(0x1.62e43p-1f, -0x1.05c61p-29f);
  return __clc_cr_pair_sum(__clc_cr_pair_product(ln2, __clc_cr_field_value(field)),
                           __clc_cr_pair_scale(half_log, 2.0f));
}

__CLC_CR_INLINE float2 __clc_cr_pair_log2(float x) {
  uint field = __clc_cr_nearest_field(x);
  // Recipe: split(2 / log(2), [|24, 24|])
  const float2 factor = __clc_cr_pair(0x1.715476p1f, 0x1.4ae0cp-25f);
  float2 log_m = __clc_cr_pair_product(__clc_cr_pair_half_log(x, field), factor);
  return __clc_cr_add_to_lo(__clc_cr_fast_two_sum(__clc_cr_field_value(field), log_m.hi), log_m.lo);
}

#endif
