// From w near a^(-2/3), r = a w is near the cube root. One Newton step then takes r to r (1 + d/3),
// where d = 1 - r^2 w. Nothing in it can overflow.
#include "clcrt/math/float.h"

// A float's bits are nearly a linear function of its logarithm. That gives y within 4% of
// a^(-1/3), and the binomial series of (1 - d)^(-1/3) does the rest.
CLC_PRIMITIVE float __clc_cbrt_seed(float a) {
  const uint bias = (uint)(4.0f / 3 * (127 - 0.05f) * 0x1p23f);
  float y = as_float(bias - (uint)(int)((float)as_int(a) * (1.0f / 3)));
  float d = __clc_mad(-a * y, y * y, 1.0f);
  y *= CLC_POLYNOMIAL(d, 1.0f, 1.0f / 3, 2.0f / 9, 14.0f / 81, 35.0f / 243);
  return y * y;
}

// Worst cbrt(0x1.f2c564p-7f): 1.00 ulp on an H100, bound 2.
CLC_FUNCTION float __clc_cbrt(float x) {
  bool is_tiny = __clc_needs_scaling(__clc_fabs(x));
  float scaled = is_tiny ? x * 0x1p24f : x;
  float w = __clc_cbrt_seed(__clc_fabs(scaled));
  float r = scaled * w;
  float d = __clc_residual(1.0f, r, r * w);
  r = __clc_mad(r * (1.0f / 3), d, r);
  r = is_tiny ? r * 0x1p-8f : r;
  // Zero and infinity are their own doubles and their own roots. The sum also flushes a subnormal
  // that a compiler, told of flushing, has not scaled.
  float doubled = scaled + scaled;
  return doubled == scaled ? doubled : r;
}

CLC_EXPORT_1(float, cbrt, float)
