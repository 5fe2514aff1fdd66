// atan and atan2. Beyond 1, atan(a) = pi/2 - atan(1 / a).
#include "clcrt/math/double.h"

// For t from 0 to 1.
CLC_STATIC double __clc_atan_reduced(double t) {
  double z = t * t;
  // Recipe: minimax_short(atan(sqrt(x)) / sqrt(x), 1, [|1,...,19|], 4, [2^-60; 1])
  double p = CLC_POLYNOMIAL(z, -0x1.555555555544cp-2, 0x1.9999999984109p-3, -0x1.2492491fa1ee1p-3,
                            0x1.c71c709e103a2p-4, -0x1.745d023053ceep-4, 0x1.3b12b2e0f6b41p-4,
                            -0x1.11089cc55d2dep-4, 0x1.e178148c61465p-5, -0x1.ad32af7107ccdp-5,
                            0x1.7ee3d4cf9250cp-5, -0x1.4f44d3b0bf672p-5, 0x1.17154eea416bp-5,
                            -0x1.a725285efce92p-6, 0x1.162aac9029b91p-6, -0x1.2cf4fc9985939p-7,
                            0x1.f9675p-9, -0x1.31261p-10, 0x1.d3b34p-13, -0x1.53df1p-16);
  return __clc_opaque(__clc_mad(t * z, p, t));
}

// Worst atan(-0x1.07ad2ecb4d45cp+0): 1.86 ulp, bound 4.
CLC_FUNCTION double __clc_atan(double x) {
  bool is_steep = __clc_fabs(x) > 1;
  // The result is the same from 2^60 on, and the reciprocal needs a limit.
  double reciprocal = __clc_approx_rcp(__clc_roughly_up_to(x, 0x1p60));
  double angle = __clc_atan_reduced(is_steep ? reciprocal : __clc_word_fabs(x));
  return __clc_copysign(is_steep ? M_PI_2 - angle : angle, x);
}

// |near / far|, where far is the larger. Both are scaled so that the divisor is near 1, and an
// infinite one makes the scale zero.
CLC_INLINE double __clc_lesser_slope(double near, double far) {
  int exponent_field = __clc_high_word(far) & CLC_HIGH_WORD(CLC_DOUBLE_INFINITY);
  int scale_word = CLC_HIGH_WORD(CLC_DOUBLE_INFINITY) - exponent_field;
  double scale = __clc_from_words(__clc_lesser(scale_word, CLC_HIGH_WORD(0x1p1023)), 0);
  double divisor = __clc_fabs(far) * scale;
  return __clc_quotient(__clc_opaque(__clc_fabs(near) * scale), __clc_roughly_up_to(divisor, 4));
}

// Worst atan2(0x1.103bfcce25588p+1, 0x1.f4f616c0b4b5cp+0): 1.89 ulp, bound 4.
CLC_FUNCTION double __clc_atan2(double y, double x) {
  bool is_steep = __clc_fabs(y) > __clc_fabs(x);
  double angle = __clc_atan_reduced(__clc_lesser_slope(is_steep ? x : y, is_steep ? y : x));
  // Two zeros or two infinities have no quotient.
  if (!is_steep && !(__clc_fabs(y) < __clc_fabs(x)))
    angle = __clc_is_nan(x) || __clc_is_nan(y) ? CLC_DOUBLE_NAN : x == 0 ? 0 : M_PI_4;
  double start = is_steep ? M_PI_2 : __clc_sign_is_set(x) ? M_PI : 0;
  return __clc_copysign(__clc_mad(angle, is_steep == __clc_sign_is_set(x) ? 1.0 : -1.0, start), y);
}

// Worst atanpi(0x1.fec05aba056c2p-1): 2.31 ulp, bound 4.
CLC_FUNCTION double __clc_atanpi(double x) { return __clc_atan(x) * M_1_PI; }

// Worst atan2pi(-0x1.400000dc17d01p+1, 0x1.4124533b7f73fp+1): 2.57 ulp, bound 4.
CLC_FUNCTION double __clc_atan2pi(double y, double x) { return __clc_atan2(y, x) * M_1_PI; }

CLC_EXPORT_1(double, atan, double)
CLC_EXPORT_1(double, atanpi, double)
CLC_EXPORT_2(double, atan2, double, double)
CLC_EXPORT_2(double, atan2pi, double, double)
