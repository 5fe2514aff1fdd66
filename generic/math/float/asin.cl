// asin by a polynomial up to 0.6, and beyond by asin(a) = pi/2 - 2 asin(sqrt((1 - a) / 2)).
#include "clcrt/math/float.h"

// Worst asin(0x1.5518eap-1f): 2.43 ulp, bound 4.
CLC_FUNCTION float __clc_asin(float x) {
  float a = __clc_fabs(x);
  // The root of a negative number makes the NaN for a > 1.
  float s = a > 0.6f ? __clc_refined_sqrt(__clc_mad(a, -0.5f, 0.5f)) : a;
  float z = s * s;
  // Recipe: minimax(asin(x), x, [|3, 5, 7, 9, 11, 13|], SG, [2^-12; 0.6])
  float p = CLC_POLYNOMIAL(z, 0x1.5554d8p-3f, 0x1.3365c2p-4f, 0x1.66fd5ep-5f, 0x1.2c81fep-5f,
                           -0x1.215744p-10f, 0x1.caca32p-5f);
  float angle = __clc_mad(s * z, p, s);
  return __clc_copysign(a > 0.6f ? __clc_mad(angle, -2.0f, M_PI_2_F) : angle, x);
}

// This reflects only where the result is over 1/4, whose ulp has room for a poor root. With a
// refined one it would be too long for Mesa to inline.
// Worst asinpi(-0x1.72d558p-1f): 3.19 ulp, bound 4.
CLC_FUNCTION float __clc_asinpi(float x) {
  float a = __clc_fabs(x);
  float s = a > 0.71f ? __clc_approx_sqrt(__clc_mad(a, -0.5f, 0.5f)) : a;
  // Recipe: minimax(asin(x) / pi, 0, [|1, 3, 5, 7, 9, 11, 13, 15, 17|], SG, [2^-12; 0.71])
  float p = CLC_POLYNOMIAL(s * s, 0x1.45f306p-2f, 0x1.b29ba2p-5f, 0x1.86bap-6f, 0x1.d984a2p-7f,
                           0x1.1d08f4p-7f, 0x1.fa3d7cp-8f, 0x1.b2d79p-7f, -0x1.46e3fcp-6f,
                           0x1.d6f0acp-6f);
  return __clc_copysign(a > 0.71f ? __clc_mad(s * p, -2.0f, 0.5f) : s * p, x);
}

CLC_EXPORT_1(float, asin, float)
CLC_EXPORT_1(float, asinpi, float)
