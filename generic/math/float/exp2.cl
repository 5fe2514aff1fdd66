// 2^x = 2^k 2^r, where k is the integer nearest to x.
#include "clcrt/math/float_exp.h"

// Worst exp2(0x1.a0ae9p+2f): 1.07 ulp, bound 3.
CLC_FUNCTION float __clc_exp2(float x) {
  // Beyond these the result is zero or infinite.
  x = __clc_limit(x, -151.0f, 128.0f);
  float sum = x + CLC_FLOAT_ROUNDER;
  float r = x - __clc_rounded_value(sum);
  return __clc_scale(__clc_exp2_reduced(r), __clc_rounded_integer(sum));
}

CLC_EXPORT_1(float, exp2, float)
