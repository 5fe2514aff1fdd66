// Each inverse hyperbolic function is log(1 + t), for a t that can be found without cancellation.
#include "clcrt/math/double_log.h"

// From here on, asinh and acosh are log(1 + x) + log(2). Below, no square overflows.
#define CLC_DOUBLE_FAR_ON_HYPERBOLA 0x1p64

// t = x + sqrt(1 + x^2) - 1.
// Worst asinh(0x1.d1e4bf0347a6p-2): 1.98 ulp on an H100, bound 4.
CLC_FUNCTION double __clc_asinh(double x) {
  double a = __clc_fabs(x);
  double root = __clc_approx_sqrt(__clc_mad(a, a, 1.0));
  double t = __clc_mad(a, __clc_approx_quotient(a, 1 + root), a);
  bool is_far = !__clc_is_below(x, CLC_DOUBLE_FAR_ON_HYPERBOLA);
  double result = __clc_copysign(__clc_log1p_finite(is_far ? a : t, is_far), x);
  return __clc_is_finite(x) ? result : x;
}

// t = d + sqrt(d^2 + 2 d), with d = x - 1.
// Worst acosh(0x1.184bf36c5ea88p+0): 2.09 ulp, bound 4.
CLC_FUNCTION double __clc_acosh(double x) {
  if (!CLC_LIKELY(x > 1 && __clc_is_finite(x)))
    return x == 1 ? 0 : x < 1 ? CLC_DOUBLE_NAN : x;
  double d = __clc_opaque(x - 1);
  double t = d + __clc_approx_sqrt(__clc_mad(d, d, d + d));
  bool is_far = !__clc_is_below(x, CLC_DOUBLE_FAR_ON_HYPERBOLA);
  return __clc_log1p_finite(is_far ? x : t, is_far);
}

// Half of it, with t = (1 + x) / (1 - x) - 1.
// Worst atanh(0x1.b49fb04fca83ap-3): 2.04 ulp on an H100, bound 4.
CLC_FUNCTION double __clc_atanh(double x) {
  double a = __clc_fabs(x);
  if (!CLC_LIKELY(__clc_is_below(x, 1)))
    return a == 1 ? __clc_copysign(CLC_DOUBLE_INFINITY, x) : CLC_DOUBLE_NAN;
  return __clc_copysign(0.5, x) * __clc_log1p_finite(__clc_quotient(a + a, 1 - a), 0);
}

CLC_EXPORT_1(double, asinh, double)
CLC_EXPORT_1(double, acosh, double)
CLC_EXPORT_1(double, atanh, double)
