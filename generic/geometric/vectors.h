// What the geometric functions share.
#pragma once

#include "clcrt/math/double.h"
#include "clcrt/math/float.h"

// Their vectors have at most four components.
#define CLC_FOR_SHORT_VECTORS(MACRO) MACRO(2) MACRO(3) MACRO(4)

#define CLC_INNER_PRODUCTS(T)                                                                   \
  CLC_INLINE T __clc_dot(T##2 p, T##2 q) { return __clc_mad(p.y, q.y, p.x * q.x); }             \
  CLC_INLINE T __clc_dot(T##3 p, T##3 q) { return __clc_mad(p.z, q.z, __clc_dot(p.xy, q.xy)); } \
  CLC_INLINE T __clc_dot(T##4 p, T##4 q) { return __clc_mad(p.w, q.w, __clc_dot(p.xyz, q.xyz)); }
CLC_INNER_PRODUCTS(float)
CLC_INNER_PRODUCTS(double)

// The length of a vector from the sum of its squares, which is finite.
CLC_INLINE float __clc_root(float square) { return __clc_refined_sqrt(square); }
CLC_INLINE double __clc_root(double square) { return __clc_approx_sqrt(square); }

// Half computes in float, where no product overflows or underflows, and rounds once.
#define CLC_HALF_CONVERSIONS(N)                                                               \
  CLC_INLINE float##N __clc_widen(half##N p) { return __builtin_convertvector(p, float##N); } \
  CLC_INLINE half##N __clc_narrow(float##N p) { return __builtin_convertvector(p, half##N); }
CLC_FOR_SHORT_VECTORS(CLC_HALF_CONVERSIONS)
