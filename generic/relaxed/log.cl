// The relaxed logarithms and inverse hyperbolic functions.
#include "clcrt/math/relaxed.h"

CLC_INLINE float __clc_relaxed_log1p(float x) {
  float far = __clc_native_log(1.0f + x);
  return __clc_fabs(x) < 0x1p-7f ? __clc_mad(-0.5f * x, x, x) : far;
}

// ln(s + c), halved on the way so that the sum cannot overflow.
CLC_INLINE float __clc_log_of_sum(float s, float c) {
  return __clc_mad(__clc_native_log2(__clc_mad(s, 0.5f, 0.5f * c)), M_LN2_F, M_LN2_F);
}

// In these two, the lesser is the root unless the square has overflowed.
CLC_INLINE float __clc_relaxed_asinh(float x) {
  float s = __clc_fabs(x);
  float c = __clc_lesser(__clc_approx_sqrt(__clc_mad(s, s, 1.0f)), s + 1.0f);
  return __clc_unless_tiny(x, __clc_copysign(__clc_log_of_sum(s, c), x));
}

CLC_INLINE float __clc_relaxed_acosh(float x) {
  float s = __clc_lesser(__clc_approx_sqrt((x - 1.0f) * (x + 1.0f)), x);
  return __clc_unless_tiny(s, __clc_log_of_sum(s, x));
}

CLC_INLINE float __clc_relaxed_atanh(float x) {
  float difference = __clc_native_log2(1.0f + x) - __clc_native_log2(1.0f - x);
  return __clc_unless_tiny(x, difference * (0.5f * M_LN2_F));
}

CLC_RELAX_1(log, __clc_native_log)
CLC_RELAX_1(log2, __clc_native_log2)
CLC_RELAX_1(log10, __clc_native_log10)
CLC_RELAX_1(log1p, __clc_relaxed_log1p)
CLC_RELAX_1(acosh, __clc_relaxed_acosh)
CLC_RELAX_1(asinh, __clc_relaxed_asinh)
CLC_RELAX_1(atanh, __clc_relaxed_atanh)
