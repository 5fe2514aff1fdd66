// The hyperbolic functions, from |x| = k log(2) + r.
#include "clcrt/math/double_exp.h"

// sinh |x| if sign is -1, and cosh x if it is 1. By the addition formulas, either is
// a cosh r + b sinh r, with a and b = (2^k +- 2^-k) / 2. That takes no division.
CLC_INLINE double __clc_sinh_or_cosh(double x, double sign) {
  int k;
  double r = __clc_exp_reduce(__clc_fabs(x), &k);
  double z = r * r;
  // Recipe: minimax_short(sinh(x), x, [|3, 5, 7, 9, 11|], 1, [2^-30; 0.3466])
  double sinh_r =
      __clc_mad(r * z,
                CLC_POLYNOMIAL(z, 0x1.5555555555559p-3, 0x1.111111110f657p-7, 0x1.a01a01b001f33p-13,
                               0x1.71ddf814ebf3fp-19, 0x1.af5f2p-26),
                r);
  if (sign < 0 && __clc_is_below(x, 0.25))
    return sinh_r;
  // Recipe: minimax_short(cosh(x), 1, [|2, 4, 6, 8, 10|], 2, [2^-30; 0.3466])
  double cosh_excess = z * CLC_POLYNOMIAL(z, 0x1.000000000000ep-1, 0x1.555555554f304p-5,
                                          0x1.6c16c188487fcp-10, 0x1.a0199p-16, 0x1.28b5fp-22);
  if (CLC_LIKELY(__clc_is_below(x, 707))) {
    double rising = __clc_double_power_of_two(k - 1);
    double falling = sign * __clc_double_power_of_two(-k - 1);
    double a = rising + falling;
    return a + __clc_opaque(__clc_mad(rising - falling, sinh_r, a * cosh_excess));
  }
  return __clc_exp_scale(1 + __clc_opaque(sinh_r + cosh_excess), k - 1, __clc_fabs(x), 707, 1024);
}

// Worst sinh(0x1.b58f16ed9523p-2): 2.12 ulp, bound 4.
CLC_FUNCTION double __clc_sinh(double x) { return __clc_copysign(__clc_sinh_or_cosh(x, -1.0), x); }

// Worst cosh(-0x1.269720dabec4p+4): 1.58 ulp, bound 4.
CLC_FUNCTION double __clc_cosh(double x) { return __clc_sinh_or_cosh(x, 1.0); }

// tanh x = t / (t + 2), with t = e^2x - 1. From 20 on that rounds to 1.
// Worst tanh(0x1.c397086df76cp-3): 2.55 ulp, bound 4.
CLC_FUNCTION double __clc_tanh(double x) {
  int high = __clc_fabs(x) > 20 ? CLC_HIGH_WORD(20.0) : __clc_high_magnitude(x);
  int k;
  double r = __clc_exp_reduce(2 * __clc_with_high_word(x, high), &k);
  double t = __clc_opaque(__clc_expm1_scale(__clc_mad(r * r, __clc_exp_curve(r), r), k));
  return __clc_copysign(__clc_quotient(t, t + 2), x);
}

CLC_EXPORT_1(double, sinh, double)
CLC_EXPORT_1(double, cosh, double)
CLC_EXPORT_1(double, tanh, double)
