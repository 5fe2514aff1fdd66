// x^y = 2^(y log2(x)). The logarithm needs 8 more bits than the result.
#include "exponential.h"
#include "logarithm.h"

// The first 20 bits of a, or a little less.
__CLC_CR_INLINE __clc_cr_wide __clc_cr_leading_part(__clc_cr_wide a) {
  return __clc_cr_make((a.hi - (a.hi >> 32)) >> 44 << 44, __clc_cr_exponent(a));
}

// b log2(a), or -b log2(a), to 2^-68 of itself. With c = 2 / ln(2), log2(a) = k + c atanh(s). The
// product of b with k and with the leading parts of c and s is exact, and the rest is 100 times
// less.
__CLC_CR_INLINE __clc_cr_power __clc_cr_times_log2(__clc_cr_wide b, bool negative,
                                                   __clc_cr_wide a) {
  // Recipe: fixed_point(1 / log(2) / 2) @ fixed_split(1 / log(2) / 2, 20)
  const __clc_cr_wide c = __clc_cr_make(0xb8aa3b295c17f0bcu, 2);
  const __clc_cr_wide c_high = __clc_cr_make(0xb8aa300000000000u, 2);
  const __clc_cr_wide c_low = __clc_cr_make(0xb295c17f0bbbe880u, -18);
  int k = __clc_cr_nearest_exponent(a);
  __clc_cr_wide m = __clc_cr_scale(a, -k);
  __clc_cr_wide below = __clc_cr_distance_from_one(m);
  __clc_cr_wide above = __clc_cr_sum(m, __clc_cr_integer(1));
  __clc_cr_wide s_high = __clc_cr_leading_part(__clc_cr_quotient(below, above));
  __clc_cr_wide s_low =
      __clc_cr_quotient(__clc_cr_difference(below, __clc_cr_product(s_high, above)), above);
  __clc_cr_wide small_terms =
      __clc_cr_sum(s_low, __clc_cr_atanh_excess(__clc_cr_ordered_sum(s_high, s_low)));
  __clc_cr_wide rest =
      __clc_cr_sum(__clc_cr_product(c, small_terms), __clc_cr_product(c_low, s_high));

  bool subtracts = negative == (__clc_cr_exponent(m) > 0);
  __clc_cr_power power = __clc_cr_accumulate(
      0, __clc_cr_product(b, __clc_cr_integer(k < 0 ? -k : k)), negative != (k < 0));
  power =
      __clc_cr_accumulate(power, __clc_cr_product(b, __clc_cr_product(c_high, s_high)), subtracts);
  return __clc_cr_accumulate(power, __clc_cr_product(b, rest), subtracts);
}

__CLC_CR_INLINE uint __clc_cr_odd_part(uint n) { return n >> (31 - __builtin_clz(n & -n)); }

// a^b may lie exactly between two floats, and only if b is a multiple of 1/8 below 16, or a is a
// power of two, which leaves no error. So when the estimate is next to a number t of 25 bits, we
// ask whether t^8 = a^8b. It is enough to compare the odd parts modulo 2^64.
__CLC_CR_INLINE __clc_cr_wide __clc_cr_settle_tie(__clc_cr_wide estimate, __clc_cr_wide a,
                                                  __clc_cr_wide b) {
  uint t = (uint)((estimate.hi >> 38) + 1) >> 1;
  int whole_bits = __clc_cr_exponent(b) + 3;
  if (estimate.hi - ((ulong)t << 39) + 64 > 128 || whole_bits < 1 || whole_bits > 7 ||
      b.hi << whole_bits)
    return estimate;
  ulong left = __clc_cr_odd_part(t);
  left *= left;
  left *= left;
  left *= left;
  ulong right = 1;
  ulong square = __clc_cr_odd_part((uint)(a.hi >> 32));
  for (uint n = (uint)(b.hi >> (64 - whole_bits)); n; n >>= 1, square *= square)
    right *= n & 1 ? square : 1;
  return left == right ? __clc_cr_make(t, __clc_cr_exponent(estimate) + 39) : estimate;
}

__CLC_CR_INTEGER_PASS uint __clc_cr_pow(uint x, uint y) {
  if (__clc_cr_magnitude(y) == 0 || x == __CLC_CR_ONE)
    return __CLC_CR_ONE;
  if (__clc_cr_is_nan(x) || __clc_cr_is_nan(y))
    return __CLC_CR_NAN;
  __clc_cr_wide b = __clc_cr_widen(y);
  int whole_bits = __clc_cr_exponent(b);
  bool is_integer = whole_bits > 24 || (whole_bits > 0 && b.hi << whole_bits == 0);
  bool is_odd = whole_bits > 0 && whole_bits <= 24 && b.hi << (whole_bits - 1) == __CLC_CR_HALF;
  uint sign = is_odd ? x & __CLC_CR_SIGN : 0;
  uint base = __clc_cr_magnitude(x);
  bool is_limit = base == 0 || base == __CLC_CR_INFINITY;
  if (__clc_cr_is_negative(x) && !is_integer && !is_limit)
    return __CLC_CR_NAN;
  if (base == __CLC_CR_ONE)
    return sign | __CLC_CR_ONE;
  uint extreme = (base < __CLC_CR_ONE) == __clc_cr_is_negative(y) ? __CLC_CR_INFINITY : 0;
  // No logarithm but 0 is below 2^-24.
  if (is_limit || whole_bits > 32)
    return sign | extreme;
  __clc_cr_wide a = __clc_cr_widen(x);
  __clc_cr_power power = __clc_cr_times_log2(b, __clc_cr_is_negative(y), a);
  if (power.hi + 256 > 512)
    return sign | extreme;
  return sign | __clc_cr_round(__clc_cr_settle_tie(__clc_cr_wide_exp2(power), a, b));
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_pow_guess(float x, float y) {
  float sum = __clc_cr_add(y, __CLC_CR_ROUNDER);
  bool is_integer = __clc_cr_abs(y) < 0x1p22f && __clc_cr_sub(sum, __CLC_CR_ROUNDER) == y;
  uint sign = as_uint(x) & as_uint(sum) << 31;
  float2 power = __clc_cr_pair_product(__clc_cr_pair_log2(__clc_cr_abs(x)), y);
  float rounded = __clc_cr_add(power.hi, __CLC_CR_ROUNDER);
  float2 r =
      __clc_cr_two_sum(__clc_cr_sub(power.hi, __clc_cr_sub(rounded, __CLC_CR_ROUNDER)), power.lo);
  float2 value = __clc_cr_pair_exp2_reduced(r.hi);
  // Recipe: split(log(2), [|24|])
  value = __clc_cr_fma_to_lo(value, value.hi, __clc_cr_mul(r.lo, 0x1.62e43p-1f));
  bool applies = __clc_cr_is_positive_normal(__clc_cr_abs(x)) && (x > 0 || is_integer) &&
                 __clc_cr_abs(power.hi) < 125.0f;
  return (__clc_cr_guess){applies, value, __clc_cr_fma(__clc_cr_abs(power.hi), 0x1p-40f, 0x1p-37f),
                          (as_uint(rounded) << 23) + sign};
}
#endif

__CLC_CR_EXPORT_2(clc_cr_pow)
