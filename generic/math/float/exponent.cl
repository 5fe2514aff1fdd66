// Taking a float apart into significand and exponent, and putting one together.
#include "clcrt/math/float.h"

// Integer operations see a subnormal even where arithmetic flushes it.
CLC_FUNCTION float __clc_frexp(float x, private int *exponent) {
  uint magnitude = __clc_magnitude_bits(x);
  int shift = __clc_greater(__clc_leading_zeros(magnitude) - 8, 0);
  uint normalised = magnitude << shift;
  bool is_ordinary = magnitude != 0 && magnitude < CLC_FLOAT_EXPONENT;
  *exponent = is_ordinary ? (int)(normalised >> 23) - shift - 126 : 0;
  float significand = as_float((normalised & CLC_FLOAT_FRACTION) | as_uint(0.5f));
  return is_ordinary ? __clc_copysign(significand, x) : x;
}

CLC_FUNCTION float __clc_ldexp(float x, int n) {
  if (CLC_IS_CONSTANT(n) && n >= -126 && n <= 127)
    return __clc_unfused_product(x, __clc_float_power_of_two(n));
  int exponent;
  float significand = __clc_frexp(x, &exponent);
  // Every result beyond these limits is zero or infinite.
  n = __clc_lesser(__clc_greater(n, -190 - exponent), 190 - exponent);
  // Mesa 22.3 folds a product with a literal -0 to +0.
  return __clc_copysign(__clc_scale(significand, exponent + n), x);
}

CLC_EXPORT_1_OUT(float, frexp, int)
CLC_EXPORT_2(float, ldexp, float, int)
CLC_EXPORT_VECTOR_SCALAR(float, ldexp, float, int)
