// Scalars rounded to a floating-point type in each direction, on hardware that only rounds to
// nearest. In a float's bits, adding 1 steps away from zero, as far as infinity.
#include "clcrt/convert.h"
#include "clcrt/primitives/double.h"
#include "clcrt/primitives/integer.h"

// The step from the nearest value to the one that lies outward from the exact, or else inward.
CLC_INLINE int __clc_rounding_step(bool outward, bool nearest_is_inside, bool nearest_is_outside) {
  return outward ? nearest_is_inside : -nearest_is_outside;
}

// Bits are compared, since a comparison of floats might flush x. Both have the same sign.
CLC_INLINE half __clc_directed_half(float x, bool outward) {
  half nearest = (half)x;
  uint back = as_uint((float)nearest);
  int step = __clc_rounding_step(outward, back<as_uint(x), back> as_uint(x));
  return as_half((short)(as_short(nearest) + (x == x ? step : 0)));
}

// Rounding to odd keeps, in the last bit, all that a later rounding to half needs to know.
CLC_INLINE float __clc_odd_float(double x) {
  float nearest = (float)x;
  double back = __clc_fabs((double)nearest);
  bool is_inside = back < __clc_fabs(x);
  bool is_outside = back > __clc_fabs(x);
  return as_float((as_int(nearest) - is_outside) | is_inside | is_outside);
}

CLC_INLINE half __clc_directed_half(double x, bool outward) {
  return __clc_directed_half(__clc_odd_float(x), outward);
}

// A nearest value that was flushed to zero stays zero: it is more than one step from x.
CLC_INLINE float __clc_directed_float(double x, bool outward) {
  float nearest = (float)x;
  double back = __clc_fabs((double)nearest);
  double size = __clc_fabs(x);
  bool was_flushed = back == 0 && size > 0x1p-149;
  return as_float(as_int(nearest) +
                  __clc_rounding_step(outward, back < size && !was_flushed, back > size));
}

// The bits that R cannot hold are dropped first, so the conversion itself is exact.
#define CLC_DIRECTED_FROM_INTEGER(R, BITS, PRECISION, X, U)                         \
  CLC_INLINE R __clc_directed_##R(X x, bool outward) {                              \
    U size = x < 0 ? -(U)x : (U)x;                                                  \
    U dropped = size & (CLC_MAX_OF(U) >> PRECISION >> __clc_leading_zeros(size));   \
    R rounded = as_##R(as_##BITS((R)(size - dropped)) + (outward && dropped != 0)); \
    return x < 0 ? -rounded : rounded;                                              \
  }
CLC_DIRECTED_FROM_INTEGER(float, int, FLT_MANT_DIG, int, uint)
CLC_DIRECTED_FROM_INTEGER(float, int, FLT_MANT_DIG, uint, uint)
CLC_DIRECTED_FROM_INTEGER(float, int, FLT_MANT_DIG, long, ulong)
CLC_DIRECTED_FROM_INTEGER(float, int, FLT_MANT_DIG, ulong, ulong)
CLC_DIRECTED_FROM_INTEGER(double, long, DBL_MANT_DIG, long, ulong)
CLC_DIRECTED_FROM_INTEGER(double, long, DBL_MANT_DIG, ulong, ulong)

#define CLC_ROUNDED(R, X, NEAREST, IS_NEGATIVE)                                            \
  CLC_FUNCTION R __clc_to_##R##_rte(X x) { return __clc_cast_##R(NEAREST); }               \
  CLC_FUNCTION R __clc_to_##R##_rtz(X x) { return __clc_directed_##R(x, false); }          \
  CLC_FUNCTION R __clc_to_##R##_rtp(X x) { return __clc_directed_##R(x, !(IS_NEGATIVE)); } \
  CLC_FUNCTION R __clc_to_##R##_rtn(X x) { return __clc_directed_##R(x, IS_NEGATIVE); }
CLC_ROUNDED(half, float, x, as_int(x) < 0)
CLC_ROUNDED(half, double, __clc_odd_float(x), as_long(x) < 0)
CLC_ROUNDED(float, double, x, as_long(x) < 0)
CLC_ROUNDED(float, int, x, x < 0)
CLC_ROUNDED(float, uint, x, false)
CLC_ROUNDED(float, long, x, x < 0)
CLC_ROUNDED(float, ulong, x, false)
CLC_ROUNDED(double, long, x, x < 0)
CLC_ROUNDED(double, ulong, x, false)
