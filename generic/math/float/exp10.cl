// 10^x = 2^k 10^r, where k is the integer nearest to x log2(10).
#include "clcrt/math/float_exp.h"

// The powers of ten that float holds come out exact, whichever of these products are fused.
// Worst exp10(-0x1.dfff7ep+1f): 1.13 ulp, bound 3.
CLC_FUNCTION float __clc_exp10(float x) {
  // Beyond these the result is zero or infinite.
  x = __clc_limit(x, -46.0f, 39.0f);
  // Recipe: split(log2(10), [|24|])
  float sum = __clc_mad(x, 0x1.a934fp1f, CLC_FLOAT_ROUNDER);
  float k = __clc_rounded_value(sum);
  float r = __clc_mad(k, -CLC_FLOAT_LOG10_2_LO, __clc_mad(k, -CLC_FLOAT_LOG10_2_HI, x));
  // Recipe: minimax(10^x, 1, [|1,...,6|], SG, [-0.15052; 0.15052])
  float power = CLC_POLYNOMIAL(r, 1.0f, 0x1.26bb1cp1f, 0x1.535248p1f, 0x1.046f9ap1f, 0x1.2bdbdap0f,
                               0x1.156bacp-1f, 0x1.a497cp-3f);
  return __clc_scale(power, __clc_rounded_integer(sum));
}

CLC_EXPORT_1(float, exp10, float)
