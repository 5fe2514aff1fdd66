// asin by a polynomial up to 0.6, and beyond by asin(a) = pi/2 - 2 asin(sqrt((1 - a) / 2)).
#include "clcrt/math/float_pi.h"

CLC_INLINE bool __clc_asin_reflects(float a) { return a > 0.6f; }

// The arcsine of a, or of its reflection. The root of a negative number makes the NaN for a > 1.
CLC_INLINE float __clc_asin_reduced(float a) {
  float reflected_square = __clc_mad(a, -0.5f, 0.5f);
  float s = __clc_asin_reflects(a) ? __clc_refined_sqrt(reflected_square) : a;
  float z = s * s;
  // Recipe: minimax(asin(x), x, [|3, 5, 7, 9, 11, 13|], SG, [2^-12; 0.6])
  float p = CLC_POLYNOMIAL(z, 0x1.5554d8p-3f, 0x1.3365c2p-4f, 0x1.66fd5ep-5f, 0x1.2c81fep-5f,
                           -0x1.215744p-10f, 0x1.caca32p-5f);
  return __clc_mad(s * z, p, s);
}

// Worst asin(0x1.5de6eep-1f): 2.37 ulp, bound 4.
CLC_FUNCTION float __clc_asin(float x) {
  float a = __clc_fabs(x);
  float angle = __clc_asin_reduced(a);
  return __clc_copysign(__clc_asin_reflects(a) ? __clc_mad(angle, -2.0f, M_PI_2_F) : angle, x);
}

// Worst asinpi(0x1.48de12p-1f): 3.81 ulp, bound 4.
CLC_FUNCTION float __clc_asinpi(float x) {
  float a = __clc_fabs(x);
  float angle = __clc_over_pi(__clc_asin_reduced(a));
  return __clc_copysign(__clc_asin_reflects(a) ? __clc_mad(angle, -2.0f, 0.5f) : angle, x);
}

CLC_EXPORT_1(float, asin, float)
CLC_EXPORT_1(float, asinpi, float)
