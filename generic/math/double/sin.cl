// sin(n pi + r) = (-1)^n sin(r), and cos(a) = sin(a + pi/2). One polynomial serves both.
#include "angle.h"

// sin(|x| + offset pi/2), negated if the top bit of sign is set.
CLC_INLINE double __clc_shifted_sin(double x, int offset, uint sign) {
  uint n;
  double r = __clc_reduce_angle(x, offset, 2, &n);
  double z = r * r;
  // Recipe: minimax_short(sin(x), x, [|3, 5, 7, 9, 11, 13, 15, 17|], 1, [2^-30; 1.571])
  double p = CLC_POLYNOMIAL(z, -0x1.5555555555555p-3, 0x1.11111111110c9p-7, -0x1.a01a01a014eb4p-13,
                            0x1.71de3a52aa9abp-19, -0x1.ae6454d94abaep-26, 0x1.6123ce49cfb51p-33,
                            -0x1.ae43da364e98cp-41, 0x1.883bdp-49);
  return __clc_flip_sign(__clc_limit_to_one(__clc_mad(r * z, p, r)), sign ^ (n << 31));
}

// Worst sin(-0x1.4e215a785efp+30): 1.76 ulp, bound 4.
CLC_FUNCTION double __clc_sin(double x) {
  return __clc_shifted_sin(x, 0, (uint)__clc_high_word(x));
}

// At its far end the polynomial can fall an ulp short of 1.
// Worst cos(-0x1.94000585c4299p+4): 1.85 ulp, bound 4.
CLC_FUNCTION double __clc_cos(double x) {
  double cosine = __clc_shifted_sin(x, 1, 0);
  return __clc_is_below(x, 0x1p-27) ? 1 : cosine;
}

// With both results wanted, one reduction by pi/2 and two short polynomials cost less.
// Worst sincos(0x1.68940adcdcfb2p+27): 1.52 ulp, bound 4.
CLC_FUNCTION double __clc_sincos(double x, private double *cosine) {
  uint n;
  double r = __clc_reduce_angle(x, 0, 1, &n);
  double z = r * r;
  // Recipe: minimax_short(sin(x), x, [|3, 5, 7, 9, 11, 13|], 1, [2^-30; 0.7855])
  double p = CLC_POLYNOMIAL(z, -0x1.5555555555548p-3, 0x1.111111110f75ep-7, -0x1.a01a019bf2506p-13,
                            0x1.71de355f322d5p-19, -0x1.ae5e5496f3872p-26, 0x1.5d8e4p-33);
  double sin_r = __clc_mad(r * z, p, r);
  // Recipe: minimax_short(cos(x), 1 - x^2 / 2, [|4, 6, 8, 10, 12, 14|], 1, [2^-30; 0.7855])
  double cos_r = CLC_POLYNOMIAL(z, 1.0, -0.5, 0x1.555555555554bp-5, -0x1.6c16c16c15016p-10,
                                0x1.a01a019c8f3d1p-16, -0x1.27e4f7f19a7aap-22,
                                0x1.1ee9dbcdfed91p-29, -0x1.8fa68p-37);
  *cosine = __clc_flip_sign(n & 1 ? sin_r : cos_r, (n + 1) << 30);
  return __clc_flip_sign(n & 1 ? cos_r : sin_r, (n << 30) ^ (uint)__clc_high_word(x));
}

CLC_EXPORT_1(double, sin, double)
CLC_EXPORT_1(double, cos, double)
CLC_EXPORT_1_OUT(double, sincos, double)
