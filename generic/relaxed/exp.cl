// The relaxed exponentials and hyperbolic functions.
#include "clcrt/math/relaxed.h"

CLC_INLINE float __clc_relaxed_expm1(float x) {
  float far = __clc_native_exp(x) - 1.0f;
  return __clc_fabs(x) < 0x1p-7f ? __clc_mad(0.5f * x, x, x) : far;
}

// e^x / 2, which is finite wherever cosh is.
CLC_INLINE float __clc_halved_exp(float x) {
  return __clc_native_exp2(__clc_mad(x, M_LOG2E_F, -1.0f));
}

CLC_INLINE float __clc_relaxed_cosh(float x) { return __clc_halved_exp(x) + __clc_halved_exp(-x); }

CLC_INLINE float __clc_relaxed_sinh(float x) {
  return __clc_unless_tiny(x, __clc_halved_exp(x) - __clc_halved_exp(-x));
}

CLC_INLINE float __clc_relaxed_tanh(float x) {
  float e = __clc_native_exp2(x * (2 * M_LOG2E_F));
  return __clc_unless_tiny(x, __clc_mad(__clc_approx_rcp(e + 1.0f), -2.0f, 1.0f));
}

CLC_RELAX_1(exp, __clc_native_exp)
CLC_RELAX_1(exp2, __clc_native_exp2)
CLC_RELAX_1(exp10, __clc_native_exp10)
CLC_RELAX_1(expm1, __clc_relaxed_expm1)
CLC_RELAX_1(cosh, __clc_relaxed_cosh)
CLC_RELAX_1(sinh, __clc_relaxed_sinh)
CLC_RELAX_1(tanh, __clc_relaxed_tanh)
