// tan(r + pi/2) = -1 / tan(r), so with tan(r) as a ratio, one division serves either quadrant.
#include "angle.h"

// The denominator is that of a convergent of Lambert's continued fraction.
CLC_FUNCTION double __clc_tan_reduced(double r, uint n) {
  double z = r * r;
  double denominator = CLC_POLYNOMIAL(z, 1.0, -7.0 / 15, 1.0 / 39, -2.0 / 6435, 1.0 / 2027025);
  // Recipe: minimax_short(tan(x) * (1 - D(7/15) * x^2 + x^4 / 39 - 2/6435 * x^6 + x^8 / 2027025),
  //   x, [|3, 5, 7, 9|], 1, [2^-30; 0.7855])
  double p = CLC_POLYNOMIAL(z, -0x1.111111111112p-3, 0x1.c01c01c01ef3cp-9, -0x1.29f6b20ed62b3p-16,
                            0x1.902d7p-46);
  double numerator = __clc_mad(r * z, p, r);
  double ratio = __clc_quotient(n & 1 ? denominator : numerator, n & 1 ? numerator : denominator);
  return __clc_flip_sign(ratio, n << 31);
}

// Worst tan(0x1.e4c979e76aedbp+10): 3.27 ulp, bound 4.
CLC_FUNCTION double __clc_tan(double x) {
  uint n;
  double r = __clc_reduce_angle(x, 0, 1, &n);
  return __clc_flip_sign(__clc_tan_reduced(r, n), (uint)__clc_high_word(x));
}

CLC_EXPORT_1(double, tan, double)
