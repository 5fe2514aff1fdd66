// asin and acos. Beyond 1/2, acos(a) = 2 asin(sqrt((1 - a) / 2)).
#include "clcrt/math/double.h"

CLC_INLINE bool __clc_is_beyond_half(double x) { return !__clc_is_below(x, 0.5); }

// asin(|x|), or acos(|x|) / 2 from 1/2 on.
CLC_STATIC double __clc_asin_folded(double x) {
  double a = __clc_fabs(x);
  double z = a * a;
  double r = __clc_word_fabs(x);
  if (__clc_is_beyond_half(x)) {
    z = __clc_mad(a, -0.5, 0.5);
    r = __clc_is_below(x, 1) ? __clc_approx_sqrt(z) : a == 1 ? 0 : CLC_DOUBLE_NAN;
  }
  // Recipe: minimax_short(asin(sqrt(x)) / sqrt(x), 1, [|1,...,12|], 4, [2^-60; 0.25])
  double p = CLC_POLYNOMIAL(z, 0x1.555555555539p-3, 0x1.333333336e7fep-4, 0x1.6db6db427b5p-5,
                            0x1.f1c72c389b3f2p-6, 0x1.6e89f449c689cp-6, 0x1.1c6be10e68b1dp-6,
                            0x1.c6fdcdb7c50cap-7, 0x1.8ec2ac0cb60c3p-7, 0x1.abd22p-8, 0x1.3ff2cp-6,
                            -0x1.09d02p-6, 0x1.056c6p-5);
  return __clc_opaque(__clc_mad(r * z, p, r));
}

// Worst asin(0x1.04046f667ae8ap-1): 2.26 ulp, bound 4.
CLC_FUNCTION double __clc_asin(double x) {
  double angle = __clc_asin_folded(x);
  return __clc_copysign(__clc_is_beyond_half(x) ? __clc_mad(angle, -2.0, M_PI_2) : angle, x);
}

// Worst acos(-0x1.03263cb5c38fep-1): 1.20 ulp, bound 4.
CLC_FUNCTION double __clc_acos(double x) {
  double angle = __clc_copysign(__clc_asin_folded(x), x);
  double start = !__clc_is_beyond_half(x) ? M_PI_2 : __clc_sign_is_set(x) ? M_PI : 0;
  return __clc_mad(angle, __clc_is_beyond_half(x) ? 2.0 : -1.0, start);
}

// Worst asinpi(0x1.031bd9cb3ab0ep-1): 2.90 ulp, bound 4.
CLC_FUNCTION double __clc_asinpi(double x) { return __clc_opaque(__clc_asin(x)) * M_1_PI; }

// Worst acospi(0x1.f64ee0418caeep-1): 2.40 ulp, bound 4.
CLC_FUNCTION double __clc_acospi(double x) { return __clc_opaque(__clc_acos(x)) * M_1_PI; }

CLC_EXPORT_1(double, asin, double)
CLC_EXPORT_1(double, acos, double)
CLC_EXPORT_1(double, asinpi, double)
CLC_EXPORT_1(double, acospi, double)
