// The logarithm as a double word, for pow and tgamma.
//
// ln(m) = 2 atanh(t/2) = t + t^3/12 + ..., where t = f / (1 + f/2) and f = m - 1. The terms after t
// are at most a hundredth of the sum, so only t needs two words.
#include "clcrt/math/float_log.h"

CLC_FUNCTION float2 __clc_log_as_pair(float k, float m) {
  float f = m - 1.0f;
  float half_f = 0.5f * f;
  float inverse = __clc_approx_rcp(1.0f + half_f);
  float t = __clc_unfused_product(f, inverse);
  float t_lo = __clc_residual(f - t, t, half_f) * inverse;

  float square = t * t;
  float cube = square * t;
  // Recipe: minimax(2 * atanh(x / 2), x, [|3, 5, 7, 9|], SG, [2^-12; 0.3432])
  float series = __clc_mad(
      cube, 0x1.555554p-4f,
      cube * square * CLC_POLYNOMIAL(square, 0x1.999bd4p-7f, 0x1.23f1ap-9f, 0x1.ec1e3cp-12f));

  float2 head = __clc_fast_two_sum(k * CLC_FLOAT_LN2_HI, t);
  float2 sum = __clc_fast_two_sum(head.hi, series);
  // t_lo counts by the derivative, 1 + t^2/4.
  float tail = __clc_mad(t_lo, __clc_mad(square, 0.25f, 1.0f), head.lo + sum.lo);
  return __clc_pair(sum.hi, __clc_mad(k, CLC_FLOAT_LN2_LO, tail));
}
