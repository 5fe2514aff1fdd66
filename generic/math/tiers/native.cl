// The native_ functions: an instruction, and at most a change of base around it.
#include "clcrt/math/tiers.h"

// generic/accelerated replaces these four.
CLC_FUNCTION float __clc_native_cos(float x) { return __clc_cos(x); }
CLC_FUNCTION float __clc_native_exp2(float x) { return __clc_exp2(x); }
CLC_FUNCTION float __clc_native_log2(float x) { return __clc_log2(x); }
CLC_FUNCTION float __clc_native_sin(float x) { return __clc_sin(x); }

CLC_FUNCTION float __clc_native_exp(float x) { return __clc_native_exp2(x * M_LOG2E_F); }
CLC_FUNCTION float __clc_native_exp10(float x) { return __clc_native_exp2(x * CLC_LOG2_OF_10); }
CLC_FUNCTION float __clc_native_log(float x) { return __clc_native_log2(x) * M_LN2_F; }
CLC_FUNCTION float __clc_native_log10(float x) { return __clc_native_log2(x) * CLC_LOG10_OF_2; }

CLC_INLINE float __clc_native_recip(float x) { return __clc_approx_rcp(x); }
CLC_INLINE float __clc_native_rsqrt(float x) { return __clc_approx_rsqrt(x); }
CLC_INLINE float __clc_native_sqrt(float x) { return __clc_approx_sqrt(x); }
CLC_INLINE float __clc_native_divide(float x, float y) { return x * __clc_approx_rcp(y); }

CLC_INLINE float __clc_native_powr(float x, float y) {
  return __clc_native_exp2(y * __clc_native_log2(x));
}

CLC_INLINE float __clc_native_tan(float x) {
  return __clc_native_divide(__clc_native_sin(x), __clc_native_cos(x));
}

CLC_EXPORT_1(float, native_cos, float)
CLC_EXPORT_1(float, native_exp, float)
CLC_EXPORT_1(float, native_exp2, float)
CLC_EXPORT_1(float, native_exp10, float)
CLC_EXPORT_1(float, native_log, float)
CLC_EXPORT_1(float, native_log2, float)
CLC_EXPORT_1(float, native_log10, float)
CLC_EXPORT_1(float, native_recip, float)
CLC_EXPORT_1(float, native_rsqrt, float)
CLC_EXPORT_1(float, native_sin, float)
CLC_EXPORT_1(float, native_sqrt, float)
CLC_EXPORT_1(float, native_tan, float)
CLC_EXPORT_2(float, native_divide, float, float)
CLC_EXPORT_2(float, native_powr, float, float)
