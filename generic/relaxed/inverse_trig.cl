// The relaxed inverse trigonometric functions.
#include "clcrt/math/relaxed.h"

// acos(|x|) = sqrt(1 - |x|) p(|x|). The error of p shrinks with x, as the arcsine needs.
CLC_INLINE float __clc_rough_acos(float x) {
  float a = __clc_fabs(x);
  // Recipe: minimax_absolute((acos(x) / sqrt(1 - x) - pi / 2) / x, 0, [|0,...,3|], SG,
  //   [2^-12; 1 - 2^-12])
  float p =
      CLC_POLYNOMIAL(a, M_PI_2_F, -0x1.b7695cp-3f, 0x1.65dce6p-4f, -0x1.4d59fap-5f, 0x1.73ab3p-7f);
  return __clc_approx_sqrt(1.0f - a) * p;
}

CLC_INLINE float __clc_relaxed_acos(float x) {
  float angle = __clc_rough_acos(x);
  return x < 0.0f ? M_PI_F - angle : angle;
}

CLC_INLINE float __clc_relaxed_asin(float x) {
  return __clc_unless_tiny(x, __clc_copysign(M_PI_2_F - __clc_rough_acos(x), x));
}

// The angle of a slope in [0, 1], or its complement if the line is steep.
CLC_INLINE float __clc_rough_atan(float slope, bool is_steep) {
  // Recipe: minimax(atan(x), x, [|3, 5, 7, 9|], SG, [2^-12; 1])
  float angle = slope * CLC_POLYNOMIAL(slope * slope, 1.0f, -0x1.541a14p-2f, 0x1.7e9874p-3f,
                                       -0x1.816ce6p-4f, 0x1.96fbc8p-6f);
  return is_steep ? M_PI_2_F - angle : angle;
}

CLC_INLINE float __clc_relaxed_atan(float x) {
  float a = __clc_fabs(x);
  return __clc_copysign(__clc_rough_atan(__clc_lesser(a, __clc_approx_rcp(a)), a > 1.0f), x);
}

CLC_INLINE float __clc_relaxed_atan2(float y, float x) {
  float rise = __clc_lesser(__clc_fabs(x), __clc_fabs(y));
  float run = __clc_greater(__clc_fabs(x), __clc_fabs(y));
  float slope = __clc_half_divide(rise, run);
  float angle = __clc_rough_atan(run == 0.0f ? 0.0f : slope, __clc_fabs(y) > __clc_fabs(x));
  return __clc_copysign(__clc_sign_is_set(x) ? M_PI_F - angle : angle, y);
}

CLC_INLINE float __clc_relaxed_acospi(float x) { return __clc_relaxed_acos(x) * M_1_PI_F; }
CLC_INLINE float __clc_relaxed_asinpi(float x) { return __clc_relaxed_asin(x) * M_1_PI_F; }
CLC_INLINE float __clc_relaxed_atanpi(float x) { return __clc_relaxed_atan(x) * M_1_PI_F; }
CLC_INLINE float __clc_relaxed_atan2pi(float y, float x) {
  return __clc_relaxed_atan2(y, x) * M_1_PI_F;
}

CLC_RELAX_1(acos, __clc_relaxed_acos)
CLC_RELAX_1(asin, __clc_relaxed_asin)
CLC_RELAX_1(atan, __clc_relaxed_atan)
CLC_RELAX_2(atan2, __clc_relaxed_atan2, float)
CLC_RELAX_1(acospi, __clc_relaxed_acospi)
CLC_RELAX_1(asinpi, __clc_relaxed_asinpi)
CLC_RELAX_1(atanpi, __clc_relaxed_atanpi)
CLC_RELAX_2(atan2pi, __clc_relaxed_atan2pi, float)
