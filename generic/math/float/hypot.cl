// sqrt(x^2 + y^2), scaled by a power of two so that the squares neither overflow nor vanish.
#include "clcrt/math/float.h"

// Worst hypot(0x1.6e15fp-12f, -0x1.76fa72p+0f): 1.66 ulp, bound 4.
CLC_FUNCTION float __clc_hypot(float x, float y) {
  // As integers, NaN is the greatest magnitude.
  int a = (int)__clc_magnitude_bits(x);
  int b = (int)__clc_magnitude_bits(y);
  float greater = as_float(__clc_greater(a, b));
  float lesser = as_float(__clc_lesser(a, b));

  // Without the exponent's last two bits, both the scale and its inverse are normal.
  uint field = as_uint(greater) & 0x7e000000u;
  float shrink = as_float(as_uint(0x1p126f) - field);
  float u = greater * shrink;
  float v = lesser * shrink;
  float result = __clc_refined_sqrt(__clc_mad(u, u, v * v)) * as_float(as_uint(0x1p-126f) + field);
  result = v < u * 0x1p-13f ? greater : result;
  return lesser == INFINITY ? INFINITY : result;
}

CLC_EXPORT_2(float, hypot, float, float)
