// The cube root of x = 8^k m is 2^k m r^2, where r = m^(-1/3) starts as a float.
#include "clcrt/math/double.h"
#include "clcrt/primitives/float.h"

// Worst cbrt(0x1p0): 0 ulp, bound 2.
CLC_FUNCTION double __clc_cbrt(double x) {
  int scaling = 0;
  if (!CLC_LIKELY(__clc_is_positive_normal(__clc_fabs(x)))) {
    if (x == 0 || !__clc_is_finite(x))
      return x;
    x *= 0x1p54;
    scaling = 54 / 3;
  }
  // The exponent's bias is a multiple of 3, so m is from 1 to 8 in size.
  int k = (int)((uint)__clc_high_magnitude(x) / (3u << 20)) - 1023 / 3;
  double m = __clc_add_to_exponent(x, -3 * k);
  double r = __clc_exp2_normal(__clc_log2_large(__clc_fabs((float)m)) * (-1.0f / 3));

  // With e = 1 - |m| r^3, below 2^-20, the root is m r^2 (1 - e)^(-2/3). Taking e from the rounded
  // m r^2 takes back two thirds of that rounding, so that cubes come out exact.
  double root = m * __clc_opaque(r * r);
  double e = __clc_residual(1.0, __clc_fabs(root), r);
  // Recipe: split(5/9, [|21|]) @ split(2/3, [|53|])
  root = __clc_mad(root * e, __clc_mad(e, 0x1.1c71cp-1, 0x1.5555555555555p-1), root);
  return __clc_add_to_exponent(root, k - scaling);
}

CLC_EXPORT_1(double, cbrt, double)
