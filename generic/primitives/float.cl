// Portable forms of the float primitives that LLVM can express on every target.
#include "clcrt/math/float.h"

CLC_PRIMITIVE float __clc_mad(float a, float b, float c) {
#pragma OPENCL FP_CONTRACT ON
  return a * b + c;
}

CLC_PRIMITIVE float __clc_fma_instruction(float a, float b, float c) {
  return __builtin_fmaf(a, b, c);
}
CLC_PRIMITIVE float __clc_opaque(float x) { return x; }

CLC_PRIMITIVE float __clc_fabs(float x) { return __builtin_fabsf(x); }
CLC_PRIMITIVE float __clc_copysign(float magnitude, float sign) {
  return __builtin_copysignf(magnitude, sign);
}
CLC_PRIMITIVE float __clc_floor(float x) { return __builtin_floorf(x); }
CLC_PRIMITIVE float __clc_ceil(float x) { return __builtin_ceilf(x); }
CLC_PRIMITIVE float __clc_trunc(float x) { return __builtin_truncf(x); }
CLC_PRIMITIVE float __clc_rint(float x) { return __builtin_rintf(x); }
CLC_PRIMITIVE float __clc_lesser(float x, float y) { return __builtin_fminf(x, y); }
CLC_PRIMITIVE float __clc_greater(float x, float y) { return __builtin_fmaxf(x, y); }
CLC_PRIMITIVE float __clc_at_most(float x, float limit) { return x > limit ? limit : x; }
CLC_PRIMITIVE float __clc_at_least(float x, float limit) { return x < limit ? limit : x; }

CLC_PRIMITIVE float __clc_approx_rcp(float x) { return 1.0f / x; }
CLC_PRIMITIVE float __clc_approx_sqrt(float x) { return __builtin_sqrtf(x); }
CLC_PRIMITIVE float __clc_approx_rsqrt(float x) { return 1.0f / __builtin_sqrtf(x); }

// The first product is exact, so only the second can round.
CLC_PRIMITIVE float __clc_scale(float x, int n) {
  int first = n >> 1;
  return x * __clc_float_power_of_two(first) * __clc_float_power_of_two(n - first);
}
