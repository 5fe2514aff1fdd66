// Exponents, with few integer operations: those run at half the rate of products, and counting
// leading zeros at an eighth.
#include "clcrt/convert.h"
#include "clcrt/math/double.h"
#include "clcrt/math/float.h"
#include "clcrt/primitives/hardware.h"

// Zero and infinity are their own doubles. The sum also flushes a subnormal that a compiler, told
// of flushing, has not scaled.
CLC_FUNCTION float __clc_frexp(float x, private int *exponent) {
  bool is_tiny = __clc_needs_scaling(__clc_fabs(x));
  float normal = is_tiny ? x * 0x1p24f : x;
  float doubled = normal + normal;
  bool is_ordinary = __builtin_islessgreater(doubled, normal);
  *exponent = is_ordinary ? (int)(__clc_magnitude_bits(normal) >> 23) - (is_tiny ? 150 : 126) : 0;
  return is_ordinary ? as_float((as_uint(normal) & ~CLC_FLOAT_EXPONENT) | as_uint(0.5f)) : doubled;
}

CLC_INLINE int __clc_nearest_exponent(int n) { return __clc_lesser(__clc_greater(n, -126), 127); }

// The largest step comes last, so an earlier one rounds only when the result is zero or infinite.
CLC_FUNCTION float __clc_ldexp(float x, int n) {
  int last = __clc_nearest_exponent(n);
  if (!CLC_LIKELY(last == n)) {
    int middle = __clc_nearest_exponent(n - last);
    x = __clc_opaque(x * __clc_float_power_of_two(__clc_nearest_exponent(n - last - middle)));
    x = __clc_opaque(x * __clc_float_power_of_two(middle));
  }
  return __clc_unfused_product(x, __clc_float_power_of_two(last));
}

// The instruction is not exact at powers of two below 1, so its result is rounded. NaN gives
// infinity.
CLC_INLINE float __clc_exponent_of(float x) {
  bool is_tiny = __clc_needs_scaling(__clc_fabs(x));
  float power = as_float(as_uint(is_tiny ? x * 0x1p24f : x) & CLC_FLOAT_EXPONENT);
  float sum = __clc_opaque(__clc_hardware_log2(power) + CLC_FLOAT_ROUNDER);
  return sum - (is_tiny ? CLC_FLOAT_ROUNDER + 24 : CLC_FLOAT_ROUNDER);
}

CLC_FUNCTION float __clc_logb(float x) {
  float exponent = __clc_exponent_of(x);
  return x == x ? exponent : x;
}

// FP_ILOGB0 and FP_ILOGBNAN are the ends of int.
CLC_FUNCTION int __clc_ilogb(float x) { return __clc_saturated_int(__clc_exponent_of(x)); }

CLC_INLINE bool __clc_is_normal(double x) {
  return (uint)(__clc_high_magnitude(x) >> 20) - 1 < 2046;
}
CLC_INLINE int __clc_normal_exponent(double x) { return (__clc_high_magnitude(x) >> 20) - 1023; }

CLC_FUNCTION int __clc_ilogb(double x) {
  if (CLC_LIKELY(__clc_is_normal(x)))
    return __clc_normal_exponent(x);
  return !__clc_is_finite(x) ? FP_ILOGBNAN
         : x == 0            ? FP_ILOGB0
                             : __clc_normal_exponent(x * 0x1p54) - 54;
}

CLC_FUNCTION double __clc_logb(double x) {
  if (CLC_LIKELY(__clc_is_normal(x)))
    return __clc_normal_exponent(x);
  return !__clc_is_finite(x) ? __clc_fabs(x)
         : x == 0            ? -CLC_DOUBLE_INFINITY
                             : __clc_normal_exponent(x * 0x1p54) - 54;
}

// As in float. A branch for normal numbers would meet the fault that test/ptx/repacking.sh names.
CLC_FUNCTION double __clc_frexp(double x, private int *exponent) {
  bool is_tiny = __clc_fabs(x) < DBL_MIN;
  double normal = x * (is_tiny ? 0x1p54 : 1.0);
  bool is_ordinary = __builtin_islessgreater(normal + normal, normal);
  *exponent = is_ordinary ? __clc_normal_exponent(normal) + (is_tiny ? 1 - 54 : 1) : 0;
  int high = __clc_high_word(normal);
  int lowered = (high & ~CLC_HIGH_WORD(CLC_DOUBLE_INFINITY)) | CLC_HIGH_WORD(0.5);
  return __clc_with_high_word(normal, is_ordinary ? lowered : high);
}
