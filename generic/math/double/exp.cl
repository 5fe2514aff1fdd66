// Each exponential is 2^k times a polynomial in what is left of x.
#include "clcrt/math/double_exp.h"

CLC_PRIMITIVE double __clc_exp_scale(double power, int k, double x, double normal, double extreme) {
  double result = __clc_add_to_exponent(power, k);
  if (CLC_LIKELY(__clc_is_below(x, normal)))
    return result;
  // The exponent has wrapped around. Half of k is taken back, and comes as a factor that can round.
  if (__clc_is_below(x, extreme))
    return __clc_add_to_exponent(result, -(k >> 1)) * __clc_double_power_of_two(k >> 1);
  return x < 0 ? 0 : x * 0x1p1023;
}

// Worst exp(0x1.99ab5e2e50f7ap-2): 2.52 ulp, bound 3.
CLC_FUNCTION double __clc_exp(double x) {
  int k;
  double r = __clc_exp_reduce(x, &k);
  // Recipe: minimax_short(exp(x), 1, [|1,...,10|], 3, [-0.3466; 0.3466])
  double power =
      CLC_POLYNOMIAL(r, 1.0, 0x1.0000000000019p0, 0x1.ffffffffffe8ep-2, 0x1.555555554c5ffp-3,
                     0x1.555555558c4d8p-5, 0x1.1111112c51a2ap-7, 0x1.6c16c0cb284dp-10,
                     0x1.a0197caffe302p-13, 0x1.a01b6p-16, 0x1.72f78p-19, 0x1.272c5p-22);
  return __clc_exp_scale(power, k, x, 707, 1024);
}

// Worst exp2(0x1.62e42fefa3781p+9): 2.45 ulp, bound 3.
CLC_FUNCTION double __clc_exp2(double x) {
  double sum = x + CLC_DOUBLE_ROUNDER;
  double r = x - __clc_rounded_value(sum);
  // Recipe: minimax_short(2^x, 1, [|1,...,10|], 3, [-0.5; 0.5])
  double power =
      CLC_POLYNOMIAL(r, 1.0, 0x1.62e42fefa3a12p-1, 0x1.ebfbdff82c439p-3, 0x1.c6b08d703e16cp-5,
                     0x1.3b2ab6fbd5b4dp-7, 0x1.5d87fe9b92a4ap-10, 0x1.4309126f43544p-13,
                     0x1.ffcb58bd6ce55p-17, 0x1.62c14p-20, 0x1.b671cp-24, 0x1.e3b57p-28);
  return __clc_exp_scale(power, __clc_rounded_integer(sum), x, 1021, 1100);
}

// The polynomial has one term more than the bound needs, so that powers of ten come out exact.
// Worst exp10(0x1.ca3d45f19df23p+6): 1.15 ulp, bound 3.
CLC_FUNCTION double __clc_exp10(double x) {
  // Recipe: split(log2(10), [|53|]) @ split(-log10(2), [|42, 53|])
  double sum = __clc_mad(x, 0x1.a934f0979a371p1, CLC_DOUBLE_ROUNDER);
  double k = __clc_rounded_value(sum);
  double exact = __clc_opaque(__clc_mad(k, -0x1.34413509f78p-2, x));
  double r = __clc_mad(k, -0x1.fef311f12b358p-46, exact);
  // Recipe: minimax_short(10^x, 1, [|1,...,11|], 3, [-0.15052; 0.15052])
  double power = CLC_POLYNOMIAL(r, 1.0, 0x1.26bb1bbb55516p1, 0x1.53524c73cea76p1,
                                0x1.0470591de2b45p1, 0x1.2bd7609fd532bp0, 0x1.1429ffd220cbfp-1,
                                0x1.a7ed70a0fd4edp-3, 0x1.16e4dee69abf5p-4, 0x1.41165fc070e33p-6,
                                0x1.4899fp-8, 0x1.2f72fp-10, 0x1.f7469p-13);
  return __clc_exp_scale(power, __clc_rounded_integer(sum), x, 307, 400);
}

// Worst expm1(0x1.6f46486dff4c8p-2): 2.01 ulp, bound 3.
CLC_FUNCTION double __clc_expm1(double x) {
  int k;
  double r = __clc_exp_reduce(x, &k);
  double excess = __clc_mad(r * r, __clc_exp_curve(r), r);
  if (CLC_LIKELY(__clc_is_below(x, 707)))
    return __clc_copysign(__clc_expm1_scale(excess, k), x);
  return x < 0 ? -1 : __clc_exp_scale(1 + excess, k, x, 707, 1024);
}

// Only the last addition and terms below 0.07 round, so the error before that addition is under
// 0.4 ulp, and a result that the format holds comes out exact.
CLC_FUNCTION double __clc_exp_unscaled(double2 x, private int *exponent) {
  double k = __clc_exp_multiple(x.hi, exponent);
  double r_hi = __clc_opaque(__clc_mad(k, -CLC_DOUBLE_LN2_HI, x.hi));
  double r_lo = __clc_opaque(__clc_mad(k, -CLC_DOUBLE_LN2_LO, x.lo));
  double r = r_hi + r_lo;
  double2 head = __clc_fast_two_sum(1.0, r_hi);
  return head.hi + __clc_mad(r * r, __clc_exp_curve(r), head.lo + r_lo);
}

CLC_EXPORT_1(double, exp, double)
CLC_EXPORT_1(double, exp2, double)
CLC_EXPORT_1(double, exp10, double)
CLC_EXPORT_1(double, expm1, double)
