// frexp and ldexp by products. Integer operations run at half the rate, and counting leading zeros
// at an eighth.
#include "clcrt/math/float.h"

// Zero and infinity are their own doubles. The sum also flushes a subnormal that a compiler, told
// of flushing, has not scaled.
CLC_FUNCTION float __clc_frexp(float x, private int *exponent) {
  bool is_tiny = __clc_needs_scaling(__clc_fabs(x));
  float normal = is_tiny ? x * 0x1p24f : x;
  float doubled = normal + normal;
  bool is_ordinary = __builtin_islessgreater(doubled, normal);
  *exponent = is_ordinary ? (int)(__clc_magnitude_bits(normal) >> 23) - (is_tiny ? 150 : 126) : 0;
  return is_ordinary ? as_float((as_uint(normal) & ~CLC_FLOAT_EXPONENT) | as_uint(0.5f)) : doubled;
}

CLC_INLINE int __clc_nearest_exponent(int n) { return __clc_lesser(__clc_greater(n, -126), 127); }

// The largest step comes last, so an earlier one rounds only when the result is zero or infinite.
CLC_FUNCTION float __clc_ldexp(float x, int n) {
  int last = __clc_nearest_exponent(n);
  if (!CLC_LIKELY(last == n)) {
    int middle = __clc_nearest_exponent(n - last);
    x = __clc_opaque(x * __clc_float_power_of_two(__clc_nearest_exponent(n - last - middle)));
    x = __clc_opaque(x * __clc_float_power_of_two(middle));
  }
  return __clc_unfused_product(x, __clc_float_power_of_two(last));
}
