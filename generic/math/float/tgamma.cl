// The gamma function: a polynomial for its reciprocal near zero, and Stirling's formula beyond 3/2.
#include "clcrt/math/float_log.h"

// With r = x - k, 1 / gamma(x) is 1 / gamma(1 + r) times 1, r or r x, for k = 1, 0 or -1.
CLC_INLINE float __clc_tgamma_near_zero(float x) {
  float k = __clc_fabs(x) < 0.5f ? 0.0f : __clc_copysign(1.0f, x);
  float r = x - k;
  // Recipe: minimax(1 + x * interpolant(expm1(-lgamma(1 + x)) / x, [-0.5; 0.5]), 1,
  //   [|1,...,7|], SG, [-0.5; 0.5])
  float p = CLC_POLYNOMIAL(r, 1.0f, 0x1.2788ccp-1f, -0x1.4fcfaep-1f, -0x1.580f7ap-5f,
                           0x1.553b62p-3f, -0x1.59cd4cp-5f, -0x1.4d14cp-7f, 0x1.d6a1e2p-8f);
  // The scale lets the reciprocal take a subnormal x.
  float factor = (k > 0.0f ? 1.0f : k < 0.0f ? r * x : x) * 0x1p24f;
  return x == -1.0f ? CLC_FLOAT_NAN : __clc_approx_rcp(p * factor) * 0x1p24f;
}

// (a + power) ln(a) - a + constant + the series of Stirling's formula, as a double word.
CLC_INLINE float2 __clc_stirling(float a, float power, float2 constant_term) {
  clc_log_parts parts = __clc_split_normal(a, 0.0f);
  float2 product =
      __clc_pair_product(__clc_fast_two_sum(a, power), __clc_log_as_pair(parts.k, parts.m));
  float w = __clc_approx_rcp(a);
  // Recipe: minimax_absolute(interpolant(lgamma(1 / x) + (1 / x - 1/2) * log(x) + 1 / x
  //   - log(2 * pi) / 2, [0; 2/3]), 0, [|1, 3, 5, 7, 9|], SG, [1/44; 2/3])
  float series = w * CLC_POLYNOMIAL(w * w, 0x1.55554cp-4f, -0x1.6bdb44p-9f, 0x1.92588ep-11f,
                                    -0x1.b8a13cp-12f, 0x1.76983ep-13f);
  float2 offset = __clc_fast_two_sum(-a, constant_term.hi);
  float2 sum = __clc_two_sum(product.hi, offset.hi);
  return __clc_fast_two_sum(sum.hi, series + (sum.lo + product.lo + offset.lo + constant_term.lo));
}

// For negative x, gamma(x) = pi / (sinpi(x) gamma(1 - x)).
CLC_FUNCTION float __clc_tgamma(float x) {
  float a = __clc_fabs(x);
  if (!(a >= 1.5f))
    return __clc_tgamma_near_zero(x);

  // Recipe: split(log(2 * pi) / 2, [|24, 24|]) @ split(log(2 / pi) / 2, [|24, 24|])
  float2 positive = __clc_pair(0x1.d67f1cp-1f, 0x1.0c97d6p-26f);
  float2 negative = __clc_pair(-0x1.ce6bb2p-3f, -0x1.6a84c6p-29f);
  float2 constant_term = (int2)(x > 0.0f) != 0 ? positive : negative;
  // Beyond 44 the result is zero or infinite.
  float2 logarithm =
      __clc_stirling(__clc_lesser(a, 44.0f), __clc_copysign(0.5f, -x), constant_term);
  int exponent;
  float result = __clc_exp_of_pair(logarithm * __clc_copysign(1.0f, x), &exponent);
  if (x < 0.0f) {
    float sine = __clc_sinpi(x);
    result = sine == 0.0f ? CLC_FLOAT_NAN : result * __clc_approx_rcp(sine);
  }
  return __clc_scale(result, exponent);
}

CLC_EXPORT_1(float, tgamma, float)
