// length, distance and normalize, which overflow and underflow only where their results do.
#include "vectors.h"

#define CLC_ONE_COMPONENT(T, FABS)                         \
  CLC_BUILTIN T length(T p) { return FABS(p); }            \
  CLC_BUILTIN T distance(T p, T q) { return FABS(p - q); } \
  CLC_BUILTIN T normalize(T p) { return p > (T)0 ? (T)1 : p < (T)0 ? (T) - 1 : p * (T)0; }
CLC_ONE_COMPONENT(half, __builtin_fabsf16)
CLC_ONE_COMPONENT(float, __clc_fabs)
CLC_ONE_COMPONENT(double, __clc_fabs)

// A Newton step takes the estimate from 3.2 u to 2 u. Two components allow 4 ulp, of which the sum
// of squares takes 1 and the product 0.5.
CLC_INLINE float __clc_inverse_root(float x) {
  float root = __clc_approx_rsqrt(x);
  return __clc_mad(0.5f * root, __clc_mad(-x * root, root, 1.0f), root);
}

CLC_INLINE double __clc_inverse_root(double x) { return __clc_approx_rsqrt(x); }

#define SCALE (ROOT_OF_SCALE * ROOT_OF_SCALE)

// NOLINTBEGIN(readability-duplicate-include)
#define REAL float
#define ROOT_OF_SCALE 0x1p48f
#define VECTOR float2
#include "length.inc"
#define VECTOR float3
#include "length.inc"
#define VECTOR float4
#include "length.inc"
#undef REAL
#undef ROOT_OF_SCALE

#define REAL double
#define ROOT_OF_SCALE 0x1p400
#define VECTOR double2
#include "length.inc"
#define VECTOR double3
#include "length.inc"
#define VECTOR double4
#include "length.inc"
#undef REAL
#undef ROOT_OF_SCALE
// NOLINTEND(readability-duplicate-include)

#define CLC_HALF_LENGTHS(N)                                                        \
  CLC_INLINE half __clc_half_length(float##N p) {                                  \
    return (half)__clc_approx_sqrt(__clc_dot(p, p));                               \
  }                                                                                \
  CLC_BUILTIN half length(half##N p) { return __clc_half_length(__clc_widen(p)); } \
  CLC_BUILTIN half distance(half##N p, half##N q) {                                \
    return __clc_half_length(__clc_widen(p) - __clc_widen(q));                     \
  }                                                                                \
  CLC_BUILTIN half##N normalize(half##N p) { return __clc_narrow(__clc_normalize(__clc_widen(p))); }
CLC_FOR_SHORT_VECTORS(CLC_HALF_LENGTHS)
