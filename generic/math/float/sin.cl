// sin(n pi + r) = (-1)^n sin(r), and cos(a) = sin(a + pi/2). One polynomial serves both.
#include "angle.h"

// sin(a + phase pi), negated if the top bit of sign is set.
CLC_INLINE float __clc_shifted_sin(float a, float phase, uint sign) {
  uint parity;
  float r = __clc_reduce_moderate_angle(a, phase, 1.0f, &parity);
  if (!CLC_LIKELY(a < __clc_moderate_angle_limit())) {
    if (!(a < INFINITY))
      return CLC_FLOAT_NAN;
    r = __clc_reduce_huge_angle(a, phase, 1.0f, &parity);
  }
  float z = r * r;
  // Recipe: minimax(sin(x), x, [|3, 5, 7, 9|], SG, [2^-12; 1.58])
  float p = CLC_POLYNOMIAL(z, -0x1.55554cp-3f, 0x1.110ed4p-7f, -0x1.9f6f2p-13f, 0x1.5da7f2p-19f);
  // Rounding could carry the result past 1.
  float magnitude = __clc_lesser(__clc_mad(__clc_fabs(r) * z, p, __clc_fabs(r)), 1.0f);
  return __clc_flip_sign(magnitude, as_uint(r) ^ parity ^ sign);
}

// Worst sin(0x1.a7417ap+5f): 2.07 ulp, bound 4.
CLC_FUNCTION float __clc_sin(float x) { return __clc_shifted_sin(__clc_fabs(x), 0.0f, as_uint(x)); }

// Worst cos(-0x1.af4c8ap+4f): 2.15 ulp, bound 4.
CLC_FUNCTION float __clc_cos(float x) { return __clc_shifted_sin(__clc_fabs(x), 0.5f, 0); }

CLC_FUNCTION float __clc_sincos(float x, private float *cosine) {
  *cosine = __clc_cos(x);
  return __clc_sin(x);
}

CLC_EXPORT_1(float, sin, float)
CLC_EXPORT_1(float, cos, float)
CLC_EXPORT_1_OUT(float, sincos, float)
