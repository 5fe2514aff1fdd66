// The exponential of a double-word argument, for pow, exp10 and tgamma.
#include "clcrt/math/float_exp.h"

// e^r = (1 + r) + r^2 p(r), with the first sum kept exact.
CLC_FUNCTION float __clc_exp_of_pair(float2 x, private int *exponent) {
  float sum = __clc_mad(x.hi, M_LOG2E_F, CLC_FLOAT_ROUNDER);
  float k = __clc_rounded_value(sum);
  float r_hi = __clc_mad(k, -CLC_FLOAT_LN2_HI, x.hi);
  float r_lo = __clc_mad(k, -CLC_FLOAT_LN2_LO, x.lo);
  float r = r_hi + r_lo;
  // Recipe: minimax(exp(x), 1 + x, [|2,...,6|], SG, [-0.348; 0.348])
  float p = CLC_POLYNOMIAL(r, 0x1.fffffcp-2f, 0x1.55548ep-3f, 0x1.5558ap-5f, 0x1.123c5ep-7f,
                           0x1.6a6316p-10f);
  float2 head = __clc_fast_two_sum(1.0f, r_hi);
  *exponent = __clc_rounded_integer(sum);
  return head.hi + __clc_mad(r * r, p, head.lo + r_lo);
}

CLC_FUNCTION float __clc_exp_of_pair(float2 x) {
  int exponent;
  float significand = __clc_exp_of_pair(x, &exponent);
  float in_range = __clc_scale(significand, exponent);
  float zero_or_infinity = __clc_greater(x.hi, 0.0f) * 0x1p127f;
  return __clc_fabs(x.hi) > 128.0f ? zero_or_infinity : in_range;
}
