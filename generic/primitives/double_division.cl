// Division and square root from estimates, without the range checks of the correctly rounded forms.
// Each triples the estimate's 19.8 bits.
#include "clcrt/math/double.h"

// OpenCL requires these to be correctly rounded, but Mesa's radeonsi gives only 23 bits.
CLC_PRIMITIVE double __clc_rcp_estimate(double x) { return 1.0 / x; }
CLC_PRIMITIVE double __clc_rsqrt_estimate(double x) { return 1.0 / __builtin_sqrt(x); }

// e + e^2, where 1/x = estimate / (1 - e).
CLC_INLINE double __clc_rcp_correction(double x, double estimate) {
  double e = __clc_residual(1.0, x, estimate);
  return __clc_mad(e, e, e);
}

CLC_FUNCTION double __clc_approx_rcp(double x) {
  double estimate = __clc_rcp_estimate(x);
  return __clc_mad(estimate, __clc_rcp_correction(x, estimate), estimate);
}

CLC_FUNCTION double __clc_approx_quotient(double a, double b) {
  double estimate = __clc_rcp_estimate(b);
  double quotient = a * estimate;
  return __clc_mad(quotient, __clc_rcp_correction(b, estimate), quotient);
}

CLC_FUNCTION double __clc_quotient(double a, double b) {
  double estimate = __clc_rcp_estimate(b);
  double quotient = a * estimate;
  quotient = __clc_mad(__clc_residual(a, b, quotient), estimate, quotient);
  return __clc_mad(__clc_residual(a, b, quotient), estimate, quotient);
}

CLC_FUNCTION double __clc_approx_sqrt(double x) {
  double estimate = __clc_rsqrt_estimate(x);
  double slope = __clc_add_to_exponent(estimate, -1);
  double root = x * estimate;
  root = __clc_mad(__clc_residual(x, root, root), slope, root);
  return __clc_mad(__clc_residual(x, root, root), slope, root);
}

// 1/sqrt(x) = estimate / sqrt(1 - e) = estimate (1 + e/2 + 3/8 e^2 + ...).
CLC_FUNCTION double __clc_approx_rsqrt(double x) {
  double estimate = __clc_rsqrt_estimate(x);
  double e = __clc_residual(1.0, x * estimate, estimate);
  return __clc_mad(estimate * e, __clc_mad(e, 0.375, 0.5), estimate);
}

CLC_FUNCTION double __clc_divide(double a, double b) {
  int a_exponent;
  int b_exponent;
  a = __clc_frexp(a, &a_exponent);
  b = __clc_frexp(b, &b_exponent);
  double product = a * b;
  bool is_special = product == 0 || !__clc_is_finite(product);
  return is_special ? a / b : __clc_ldexp(__clc_quotient(a, b), a_exponent - b_exponent);
}
