// a b + c with one rounding: the instruction where the hook allows it, and otherwise in software.
#include "clcrt/math/float.h"

// Shifts right, and sets the last bit if any that was lost was set.
CLC_INLINE ulong __clc_shift_with_sticky_bit(ulong x, int count) {
  count = __clc_lesser(count, 63);
  ulong kept = x >> count;
  return kept | (kept << count != x);
}

// magnitude 2^exponent, rounded to nearest, for a magnitude in (0, 2^63).
CLC_INLINE float __clc_round_to_float(ulong magnitude, int exponent) {
  int zeros = __clc_leading_zeros(magnitude);
  int field = __clc_lesser(exponent + 63 - zeros + 127, 255);
  // Two more bits than the result has, which for a subnormal is fewer than 24.
  uint bits =
      (uint)__clc_shift_with_sticky_bit(magnitude << zeros, 38 + __clc_greater(1 - field, 0));
  uint rounded = (bits + 1 + (bits >> 2 & 1)) >> 2;
  // The implicit bit, and any carry from rounding, add themselves to the exponent field.
  uint result = ((uint)__clc_greater(field - 1, 0) << 23) + rounded;
  return as_float(result < CLC_FLOAT_EXPONENT ? result : CLC_FLOAT_EXPONENT);
}

CLC_STATIC float __clc_fma_in_integers(float a, float b, float c) {
  bool factor_is_zero = __clc_magnitude_bits(a) == 0 || __clc_magnitude_bits(b) == 0;
  // Mesa 22.3 folds any product with a literal zero.
  if (!__clc_is_finite(a) || !__clc_is_finite(b))
    return factor_is_zero ? CLC_FLOAT_NAN : a * b + c;
  uint product_sign = (as_uint(a) ^ as_uint(b)) & CLC_FLOAT_SIGN;
  bool c_is_zero = __clc_magnitude_bits(c) == 0;
  if (!__clc_is_finite(c) || factor_is_zero)
    return c_is_zero ? as_float(as_uint(c) & product_sign) : c;

  // Both terms as fractions of 2^62. One loses bits only when it is too small to cancel the other.
  int a_exponent;
  int b_exponent;
  int c_exponent;
  ulong product =
      (ulong)__clc_significand_bits(a, &a_exponent) * __clc_significand_bits(b, &b_exponent) << 14;
  ulong addend = (ulong)__clc_significand_bits(c, &c_exponent) << 38;
  if (c_is_zero) {
    addend = 0;
    c_exponent = a_exponent + b_exponent;
  }
  int exponent = __clc_greater(a_exponent + b_exponent, c_exponent);
  product = __clc_shift_with_sticky_bit(product, exponent - a_exponent - b_exponent);
  addend = __clc_shift_with_sticky_bit(addend, exponent - c_exponent);

  long sum = as_long(as_int(as_uint(c) ^ product_sign) < 0 ? product - addend : product + addend);
  if (sum == 0)
    return 0.0f;
  float magnitude = __clc_round_to_float(as_ulong(sum < 0 ? -sum : sum), exponent - 62);
  return __clc_flip_sign(magnitude, sum < 0 ? ~product_sign : product_sign);
}

// Boldo and Melquiond's method. The exact result is three floats. When the two small ones are
// added with rounding to odd, the last addition rounds as if it had seen them both.
CLC_INLINE float __clc_fma_in_floats(float a, float b, float c) {
  float product = __clc_unfused_product(a, b);
  float2 sum = __clc_two_sum(product, c);
  float2 tail = __clc_two_sum(sum.lo, __clc_unfused_product_error(a, b, product));
  uint towards_zero = as_uint(tail.hi) - ((as_uint(tail.hi) ^ as_uint(tail.lo)) >> 31);
  return sum.hi + (tail.lo == 0.0f ? tail.hi : as_float(towards_zero | 1));
}

CLC_INLINE bool __clc_is_between(float x, float low, float high) {
  return __clc_magnitude_bits(x) - as_uint(low) < as_uint(high) - as_uint(low);
}

CLC_FUNCTION float __clc_software_fma(float a, float b, float c) {
  // Within these ranges no partial result overflows or is subnormal.
  bool is_ordinary = __clc_is_between(a, 0x1p-39f, 0x1p62f) &&
                     __clc_is_between(b, 0x1p-39f, 0x1p62f) &&
                     (__clc_is_between(c, 0x1p-102f, 0x1p125f) || __clc_magnitude_bits(c) == 0);
  return CLC_LIKELY(is_ordinary) ? __clc_fma_in_floats(a, b, c) : __clc_fma_in_integers(a, b, c);
}

CLC_FUNCTION float __clc_fma(float a, float b, float c) {
  return __clc_runtime_has_fma32() ? __clc_fused_mad(a, b, c) : __clc_software_fma(a, b, c);
}

CLC_EXPORT_3(float, fma, float, float, float)
CLC_EXPORT_3(float, mad, float, float, float)
