// The double operations that algorithms are built from. generic/primitives has portable forms, and
// a target replaces those that it has an instruction for.
//
// Errors are in ulp, or in u = 2^-53 relative to the result. No target flushes double subnormals.
#pragma once

#include "clcrt/base.h"

// a * b + c, fused or not as the device likes.
CLC_PRIMITIVE double __clc_mad(double a, double b, double c);

// a * b + c, rounded once. Call it only where __clc_runtime_has_fma32() is true.
CLC_PRIMITIVE double __clc_fused_mad(double a, double b, double c);

// x, hidden from a compiler that would simplify (a + b) - a or regroup constants.
CLC_PRIMITIVE double __clc_opaque(double x);

// a * b, which no compiler may fuse with a later sum.
CLC_PRIMITIVE double __clc_unfused_product(double a, double b);

// The two registers that a GPU keeps a double in. Work on the high one, which has the sign, the
// exponent and 20 bits of the fraction, costs half as much as an instruction on doubles, or less.
CLC_PRIMITIVE int __clc_high_word(double x);
CLC_PRIMITIVE uint __clc_low_word(double x);
CLC_PRIMITIVE double __clc_from_words(int high, uint low);

// Whether |x| < limit, which has at most 21 bits and is from 2^-1000 to 2^1000. NaN is not.
CLC_PRIMITIVE bool __clc_is_below(double x, double limit);

// Exact.
CLC_PRIMITIVE double __clc_fabs(double x);
CLC_PRIMITIVE double __clc_copysign(double magnitude, double sign);
CLC_PRIMITIVE double __clc_floor(double x);
CLC_PRIMITIVE double __clc_ceil(double x);
CLC_PRIMITIVE double __clc_trunc(double x);
CLC_PRIMITIVE double __clc_rint(double x);

// Exact. When an argument is NaN the result is either argument.
CLC_PRIMITIVE double __clc_lesser(double x, double y);
CLC_PRIMITIVE double __clc_greater(double x, double y);

// x 2^n rounded once, for any x and n.
CLC_FUNCTION double __clc_ldexp(double x, int n);

// x 2^n rounded once, for 2^-70 < |x| < 2^70 and |n| <= 1900. Zero, infinity and NaN pass through.
CLC_PRIMITIVE double __clc_scale(double x, int n);

// The significand in [1/2, 1) and the exponent. Zero, infinity and NaN come back with exponent 0.
CLC_FUNCTION double __clc_frexp(double x, private int *exponent);

// The errors hold for a divisor or radicand from 2^-960 to 2^1021 in size, and a dividend and
// quotient in that range too; smaller ones may lose bits to underflow, and zero its sign. The
// reciprocal root takes every positive normal number. NaN gives NaN, and a zero or infinite divisor
// or radicand any result. On a GPU each is an estimate and the stated number of multiply-adds.
CLC_FUNCTION double __clc_approx_rcp(double x);                // 0.52 ulp, 3
CLC_FUNCTION double __clc_approx_quotient(double a, double b); // 1 u + 0.52 ulp, 4
CLC_FUNCTION double __clc_quotient(double a, double b);        // 0.52 ulp, 5
CLC_FUNCTION double __clc_approx_sqrt(double x);               // 0.53 ulp, 5
CLC_FUNCTION double __clc_approx_rsqrt(double x);              // 1.5 ulp, 5

// a / b within 1 ulp, for any a and b. Library code has no bare double division.
CLC_FUNCTION double __clc_divide(double a, double b);

// The estimates themselves, within a relative 2^-19.8. They may flush a subnormal argument or
// result. Zero, infinity and quiet NaN behave as in IEEE 754.
CLC_PRIMITIVE double __clc_rcp_estimate(double x);
CLC_PRIMITIVE double __clc_rsqrt_estimate(double x);
