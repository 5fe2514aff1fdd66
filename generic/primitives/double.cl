// Portable forms of the double primitives that LLVM can express on every target.
#include "clcrt/math/double.h"

CLC_PRIMITIVE double __clc_mad(double a, double b, double c) {
#pragma OPENCL FP_CONTRACT ON
  return a * b + c;
}

CLC_PRIMITIVE double __clc_fused_mad(double a, double b, double c) {
  return __builtin_fma(a, b, c);
}
CLC_PRIMITIVE double __clc_opaque(double x) { return x; }
CLC_PRIMITIVE double __clc_unfused_product(double a, double b) { return __clc_opaque(a * b); }

CLC_PRIMITIVE int __clc_high_word(double x) { return as_int2(x).hi; }
CLC_PRIMITIVE uint __clc_low_word(double x) { return as_uint2(x).lo; }
CLC_PRIMITIVE double __clc_from_words(int high, uint low) {
  return as_double((uint2)(low, (uint)high));
}

CLC_PRIMITIVE bool __clc_is_below(double x, double limit) {
  return __clc_high_magnitude(x) < CLC_HIGH_WORD(limit);
}

CLC_PRIMITIVE double __clc_fabs(double x) { return __builtin_fabs(x); }
CLC_PRIMITIVE double __clc_copysign(double magnitude, double sign) {
  return __builtin_copysign(magnitude, sign);
}
CLC_PRIMITIVE double __clc_floor(double x) { return __builtin_floor(x); }
CLC_PRIMITIVE double __clc_ceil(double x) { return __builtin_ceil(x); }
CLC_PRIMITIVE double __clc_trunc(double x) { return __builtin_trunc(x); }
CLC_PRIMITIVE double __clc_rint(double x) { return __builtin_rint(x); }
CLC_PRIMITIVE double __clc_lesser(double x, double y) { return __builtin_fmin(x, y); }
CLC_PRIMITIVE double __clc_greater(double x, double y) { return __builtin_fmax(x, y); }

// The first product is exact, so only the second can round.
CLC_PRIMITIVE double __clc_scale(double x, int n) {
  int first = n >> 1;
  return __clc_opaque(x * __clc_double_power_of_two(first)) * __clc_double_power_of_two(n - first);
}

CLC_INLINE int __clc_nearest_double_exponent(int n) {
  return n < -1022 ? -1022 : n > 1023 ? 1023 : n;
}

// The largest step comes last, so an earlier one rounds only when the result is zero or infinite.
CLC_FUNCTION double __clc_ldexp(double x, int n) {
  int last = __clc_nearest_double_exponent(n);
  if (last != n) {
    int middle = __clc_nearest_double_exponent(n - last);
    int first = __clc_nearest_double_exponent(n - last - middle);
    x = __clc_opaque(x * __clc_double_power_of_two(first));
    x = __clc_opaque(x * __clc_double_power_of_two(middle));
  }
  return x * __clc_double_power_of_two(last);
}

CLC_FUNCTION double __clc_frexp(double x, private int *exponent) {
  bool is_subnormal = __clc_high_magnitude(x) < CLC_HIGH_WORD(DBL_MIN);
  double normal = is_subnormal ? x * 0x1p54 : x;
  int excess = x != 0 && __clc_is_finite(x) ? (__clc_high_magnitude(normal) >> 20) - 1022 : 0;
  *exponent = is_subnormal && x != 0 ? excess - 54 : excess;
  return __clc_add_to_exponent(normal, -excess);
}
