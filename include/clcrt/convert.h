// The scalars under the conversions and vstore_half that a target may have an instruction for.
#pragma once

#include "clcrt/componentwise.h"

// x cast to a floating-point type. Vectors go component by component, because LLVM 15 for ptx would
// merge the widening of 8 or 16 components into their load, and then leave it out.
#define CLC_VECTOR_CAST(N, R, X) inline CLC_VECTOR_FORM(N, R, __clc_cast_##R, X)
#define CLC_DECLARE_CAST(R, X)         \
  CLC_PRIMITIVE R __clc_cast_##R(X x); \
  CLC_FOR_VECTOR_WIDTHS(CLC_VECTOR_CAST, R, X)
#define CLC_DECLARE_CASTS(N, X, S, U) \
  CLC_DECLARE_CAST(half, X) CLC_DECLARE_CAST(float, X) CLC_DECLARE_CAST(double, X)
CLC_FOR_ANY_TYPE(CLC_FOR_SCALAR, CLC_DECLARE_CASTS)

// x rounded toward zero and held in the type's range. NaN gives 0.
#define CLC_DECLARE_SATURATED(X)               \
  CLC_FUNCTION int __clc_saturated_int(X x);   \
  CLC_FUNCTION uint __clc_saturated_uint(X x); \
  CLC_FUNCTION long __clc_saturated_long(X x); \
  CLC_FUNCTION ulong __clc_saturated_ulong(X x);
CLC_DECLARE_SATURATED(float)
CLC_DECLARE_SATURATED(double)

// x rounded once to R. Where float subnormals are flushed a float result may be too, but a half
// result never is.
#define CLC_DECLARE_ROUNDED(R, X)         \
  CLC_FUNCTION R __clc_to_##R##_rte(X x); \
  CLC_FUNCTION R __clc_to_##R##_rtz(X x); \
  CLC_FUNCTION R __clc_to_##R##_rtp(X x); \
  CLC_FUNCTION R __clc_to_##R##_rtn(X x);
CLC_DECLARE_ROUNDED(half, float)
CLC_DECLARE_ROUNDED(half, double)
CLC_DECLARE_ROUNDED(float, double)
CLC_DECLARE_ROUNDED(float, int)
CLC_DECLARE_ROUNDED(float, uint)
CLC_DECLARE_ROUNDED(float, long)
CLC_DECLARE_ROUNDED(float, ulong)
CLC_DECLARE_ROUNDED(double, long)
CLC_DECLARE_ROUNDED(double, ulong)

// Defines the same for the components of a vector, in the file that asks.
#define CLC_ROUNDED_VECTOR(N, R, X)            \
  CLC_VECTOR_FORM(N, R, __clc_to_##R##_rte, X) \
  CLC_VECTOR_FORM(N, R, __clc_to_##R##_rtz, X) \
  CLC_VECTOR_FORM(N, R, __clc_to_##R##_rtp, X) \
  CLC_VECTOR_FORM(N, R, __clc_to_##R##_rtn, X)

// A conversion that no rounding mode changes.
#define CLC_EVERY_MODE(R, NAME, X, RESULT)         \
  CLC_BUILTIN R NAME(X x) { return RESULT; }       \
  CLC_BUILTIN R NAME##_rte(X x) { return RESULT; } \
  CLC_BUILTIN R NAME##_rtz(X x) { return RESULT; } \
  CLC_BUILTIN R NAME##_rtp(X x) { return RESULT; } \
  CLC_BUILTIN R NAME##_rtn(X x) { return RESULT; }
