// Division and square root from a GPU's estimates, without the range checks of the correctly
// rounded forms. Each triples the estimate's 19.8 bits. A GPU that has doubles has their fma.
#include "clcrt/math/double_format.h"

// e + e^2, where 1/x = estimate / (1 - e).
CLC_INLINE double __clc_rcp_correction(double x, double estimate) {
  double e = __builtin_fma(-x, estimate, 1.0);
  return __builtin_fma(e, e, e);
}

CLC_PRIMITIVE double __clc_approx_rcp(double x) {
  double estimate = __clc_rcp_estimate(x);
  return __builtin_fma(estimate, __clc_rcp_correction(x, estimate), estimate);
}

CLC_PRIMITIVE double __clc_approx_quotient(double a, double b) {
  double estimate = __clc_rcp_estimate(b);
  double quotient = a * estimate;
  return __builtin_fma(quotient, __clc_rcp_correction(b, estimate), quotient);
}

CLC_PRIMITIVE double __clc_quotient(double a, double b) {
  double estimate = __clc_rcp_estimate(b);
  double quotient = a * estimate;
  quotient = __builtin_fma(__builtin_fma(-b, quotient, a), estimate, quotient);
  return __builtin_fma(__builtin_fma(-b, quotient, a), estimate, quotient);
}

CLC_PRIMITIVE double __clc_approx_sqrt(double x) {
  double estimate = __clc_rsqrt_estimate(x);
  double slope = __clc_add_to_exponent(estimate, -1);
  double root = x * estimate;
  root = __builtin_fma(__builtin_fma(-root, root, x), slope, root);
  return __builtin_fma(__builtin_fma(-root, root, x), slope, root);
}

// 1/sqrt(x) = estimate / sqrt(1 - e) = estimate (1 + e/2 + 3/8 e^2 + ...).
CLC_PRIMITIVE double __clc_approx_rsqrt(double x) {
  double estimate = __clc_rsqrt_estimate(x);
  double e = __builtin_fma(-x * estimate, estimate, 1.0);
  return __builtin_fma(estimate * e, __builtin_fma(e, 0.375, 0.5), estimate);
}
