// The half_ functions, other than the trigonometric ones. They owe 11 bits, relative to the result
// and on the whole domain, and the edge cases of their full forms.
#include "clcrt/math/tiers.h"

CLC_INLINE float __clc_half_recip(float x) { return __clc_approx_rcp(x); }
CLC_INLINE float __clc_half_rsqrt(float x) { return __clc_approx_rsqrt(x); }
CLC_INLINE float __clc_half_sqrt(float x) { return __clc_approx_sqrt(x); }

CLC_FUNCTION float __clc_half_divide(float x, float y) {
  // The instruction would flush a subnormal divisor, and the reciprocal of a huge one.
  float size = __clc_fabs(y);
  float scale = size > 0x1p125f ? 0.125f : __clc_needs_scaling(size) ? 0x1p24f : 1.0f;
  return __clc_opaque(scale * x) * __clc_approx_rcp(scale * y);
}

CLC_INLINE float __clc_half_exp(float x) { return __clc_native_exp(x); }
CLC_INLINE float __clc_half_exp2(float x) { return __clc_native_exp2(x); }
CLC_INLINE float __clc_half_exp10(float x) { return __clc_native_exp10(x); }

// The instruction's error may be absolute, so near 1 a polynomial takes over.
CLC_FUNCTION float __clc_half_log2(float x) {
  float f = x - 1.0f;
  // Recipe: minimax(log1p(x) / (x * log(2)), 0, [|0,...,3|], SG, [-0.07; 0.0701])
  float near =
      f * CLC_POLYNOMIAL(f, 0x1.715468p0f, -0x1.715446p-1f, 0x1.ede3a8p-2f, -0x1.72b886p-2f);
  float far = __clc_native_log2(x);
  return __clc_fabs(f) < 0.07f ? near : far;
}

CLC_INLINE float __clc_half_log(float x) { return __clc_half_log2(x) * M_LN2_F; }
CLC_INLINE float __clc_half_log10(float x) { return __clc_half_log2(x) * CLC_LOG10_OF_2; }

// Where powr is NaN, the logarithm is, or the product is zero times infinity.
CLC_FUNCTION float __clc_rough_powr(float x, float y) {
  return __clc_native_exp2(y * __clc_half_log2(x));
}

// The logarithm flushes a subnormal x, so y must be flushed with it.
CLC_INLINE float __clc_half_powr(float x, float y) {
  return __clc_rough_powr(x, __clc_fabs(y) < FLT_MIN ? 0.0f : y);
}

CLC_EXPORT_1(float, half_exp, float)
CLC_EXPORT_1(float, half_exp2, float)
CLC_EXPORT_1(float, half_exp10, float)
CLC_EXPORT_1(float, half_log, float)
CLC_EXPORT_1(float, half_log2, float)
CLC_EXPORT_1(float, half_log10, float)
CLC_EXPORT_1(float, half_recip, float)
CLC_EXPORT_1(float, half_rsqrt, float)
CLC_EXPORT_1(float, half_sqrt, float)
CLC_EXPORT_2(float, half_divide, float, float)
CLC_EXPORT_2(float, half_powr, float, float)
