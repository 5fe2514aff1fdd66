// The exact functions that depend on the binary16 format.
#include "clcrt/math/half.h"

#define CLC_HALF_SIGN 0x8000
#define CLC_HALF_MAGNITUDE 0x7fff
#define CLC_HALF_QUIET_NAN 0x7e00

CLC_INLINE half __clc_half_from_bits(int bits) { return as_half((ushort)bits); }

CLC_FUNCTION half __clc_fabs(half x) { return __builtin_fabsf16(x); }
CLC_EXPORT_1(half, fabs, half)

CLC_FUNCTION half __clc_copysign(half magnitude, half sign) {
  return __clc_half_from_bits((as_ushort(magnitude) & CLC_HALF_MAGNITUDE) |
                              (as_ushort(sign) & CLC_HALF_SIGN));
}
CLC_EXPORT_2(half, copysign, half, half)

CLC_STATIC half __clc_nan(ushort payload) {
  return __clc_half_from_bits((payload & CLC_HALF_MAGNITUDE) | CLC_HALF_QUIET_NAN);
}
CLC_EXPORT_1(half, nan, ushort)

// An integer that is in the same order as the numbers, and is 0 for both zeros.
CLC_INLINE int __clc_rank(half x) {
  int magnitude = as_ushort(x) & CLC_HALF_MAGNITUDE;
  return as_short(x) < 0 ? -magnitude : magnitude;
}

CLC_STATIC half __clc_nextafter(half x, half y) {
  if (x != x || y != y)
    return x != x ? x : y;
  int from = __clc_rank(x);
  int to = __clc_rank(y);
  if (from == to)
    return y;
  if (from == 0)
    return __clc_copysign(__clc_half_from_bits(1), y);
  return __clc_half_from_bits(as_ushort(x) + ((to > from) == (from > 0) ? 1 : -1));
}
CLC_EXPORT_2(half, nextafter, half, half)

// Beyond 2^41 either way, every result is zero or infinite. Short of it the product is exact.
CLC_FUNCTION half __clc_ldexp(half x, int n) {
  return (half)(__clc_widen(x) * __clc_float_power_of_two(__clc_lesser(__clc_greater(n, -41), 41)));
}
CLC_EXPORT_2(half, ldexp, half, int)
CLC_EXPORT_VECTOR_SCALAR(half, ldexp, half, int)

// The fraction is exact in float, but must not round up to 1.
CLC_STATIC half __clc_fract(half x, private half *whole) {
  float wide_whole;
  half fraction = (half)__clc_fract(__clc_widen(x), &wide_whole);
  *whole = (half)wide_whole;
  return fraction == 1.0h ? 0x1.ffcp-1h : fraction;
}
CLC_EXPORT_1_OUT(half, fract, half)
