// log(1 + x) = k ln 2 + log(1 + f). The rounded sum 1 + x only chooses k, and then
// f = x 2^-k + (2^-k - 1) keeps all the bits of x.
#include "clcrt/math/float_log.h"

// Worst log1p(0x1.fffffep-2f): 1.27 ulp, bound 2.
CLC_FUNCTION float __clc_log1p(float x) {
  float sum = 1.0f + x;
  uint field = (as_uint(sum) - as_uint(0.75f)) & ~CLC_FLOAT_FRACTION;
  // 2^-k is subnormal for the greatest x, but four times it is not.
  float four_scales = as_float(as_uint(4.0f) - field);
  float f = as_float(as_uint(x) - field) + __clc_mad(four_scales, 0.25f, -1.0f);
  // Recipe: minimax(log1p(x), x, [|2,...,9|], SG, [-0.25; 0.5])
  float p = CLC_POLYNOMIAL(f, -0x1.000014p-1f, 0x1.5555e6p-2f, -0x1.ffdde2p-3f, 0x1.992194p-3f,
                           -0x1.58846ep-3f, 0x1.32da42p-3f, -0x1.ee5f04p-4f, 0x1.bbbe9cp-5f);
  float result = __clc_mad((float)as_int(field), M_LN2_F * 0x1p-23f, __clc_mad(f * f, p, f));
  return __clc_copysign(__clc_log_edges(sum, result), x);
}

CLC_EXPORT_1(float, log1p, float)
