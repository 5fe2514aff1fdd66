// The error function and its complement.
#include "clcrt/math/float_exp.h"

// A polynomial up to 1. Beyond, log2(erfc) is nearly a parabola, and its error shrinks with erfc.
// Worst erf(0x1.c4a0d8p-8f): 2.28 ulp, bound 4.
CLC_FUNCTION float __clc_erf(float x) {
  float a = __clc_fabs(x);
  // Recipe: minimax(erf(x), 0, [|1, 3, 5, 7, 9, 11|], SG, [2^-12; 0.875])
  float near = a * CLC_POLYNOMIAL(a * a, 0x1.20dd74p0f, -0x1.8126b4p-2f, 0x1.ce1754p-4f,
                                  -0x1.b68064p-6f, 0x1.4777a4p-8f, -0x1.3c7e6ep-11f);
  float b = __clc_lesser(a, 4.0f) - 0.875f;
  // Recipe: minimax_weighted(log2(erfc(x + 0.875)), [|0,...,6|], SG, [0; 3.125],
  //   erfc(x + 0.875) + 2^-22)
  float logarithm =
      CLC_POLYNOMIAL(b, -0x1.1b0f18p1f, -0x1.c0c6bap1f, -0x1.31456cp0f, -0x1.14c0d6p-4f,
                     0x1.0885d6p-6f, -0x1.8006fp-9f, 0x1.2dae76p-12f);
  float far = 1.0f - __clc_exp2_normal(logarithm);
  return __clc_copysign(a > 0.875f ? far : near, x);
}

// erfc(a) = e^(-a^2) p(t) / (a + 2), where t = a / (a + 2). An error in the reciprocal moves the
// quotient and p(t) in opposite ways.
// Worst erfc(0x1.abde1ep+2f): 7.38 ulp, bound 8.
CLC_FUNCTION float __clc_erfc(float x) {
  float a = __clc_fabs(x);
  // Beyond this the result is zero.
  a = __clc_at_most(a, 10.125f);
  float inverse = __clc_refined_rcp(a + 2.0f);
  // Recipe: minimax(erfc(2 * x / (1 - x)) * exp((2 * x / (1 - x))^2) * 2 / (1 - x), 2,
  //   [|1,...,9|], SG, [2^-20; 0.8351])
  float p = CLC_POLYNOMIAL(a * inverse, 2.0f, -0x1.41babep1f, 0x1.f20d1p-1f, 0x1.b4901ep-2f,
                           -0x1.be55fep-3f, -0x1.cef7b2p-4f, -0x1.53b0e4p-3f, 0x1.c726b6p-3f,
                           -0x1.5e8bbp-6f, -0x1.a12762p-6f);

  float2 exponent = __clc_two_product(a, -a);
  float sum = __clc_mad(exponent.hi, M_LOG2E_F, CLC_FLOAT_ROUNDER);
  float r =
      __clc_mad(exponent.lo, M_LOG2E_F, __clc_exp_remainder(exponent.hi, __clc_rounded_value(sum)));
  // Each factor is normal, so only their product underflows.
  float raised = __clc_opaque(__clc_exp2_reduced(r) * __clc_add_to_exponent(0x1p32f, sum));
  float result = raised * (p * inverse * 0x1p-32f);
  return x < 0.0f ? 2.0f - result : result;
}

CLC_EXPORT_1(float, erf, float)
CLC_EXPORT_1(float, erfc, float)
