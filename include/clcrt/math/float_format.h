// The binary32 format: its fields, its special values, and tricks that rest on them.
//
// Mesa folds x - x, x * 0 and x + 0 as if there were no infinity, NaN or -0. The library therefore
// makes those values only by selects and integer operations.
#pragma once

#include "clcrt/primitives/float.h"

#define CLC_FLOAT_SIGN 0x80000000u
#define CLC_FLOAT_EXPONENT 0x7f800000u
#define CLC_FLOAT_FRACTION 0x007fffffu
#define CLC_FLOAT_IMPLICIT_BIT 0x00800000u

// The result of a domain error. Its payload lets a program tell that it is running on clcrt.
#define CLC_FLOAT_NAN as_float(0x7fc00c1cu)

// Adding this to |x| < 2^22 rounds x to an integer, and leaves that integer in the low bits.
#define CLC_FLOAT_ROUNDER 0x1.8p23f

CLC_INLINE uint __clc_magnitude_bits(float x) { return as_uint(x) & ~CLC_FLOAT_SIGN; }
CLC_INLINE bool __clc_sign_is_set(float x) { return as_int(x) < 0; }
CLC_INLINE bool __clc_is_nan(float x) { return x != x; }
CLC_INLINE bool __clc_is_finite(float x) { return __clc_fabs(x) < INFINITY; }

// Whether x must be scaled for an instruction that flushes. It may be zero or negative too.
CLC_INLINE bool __clc_needs_scaling(float x) { return __clc_keeps_subnormals() & (x < FLT_MIN); }

// x, negated if the top bit of sign is set.
CLC_INLINE float __clc_flip_sign(float x, uint sign) {
  return as_float(as_uint(x) ^ (sign & CLC_FLOAT_SIGN));
}

// 2^n, for n from -126 to 127.
CLC_INLINE float __clc_float_power_of_two(int n) { return as_float((uint)(n + 127) << 23); }

// The integer in a sum with CLC_FLOAT_ROUNDER, as an int and as a float.
CLC_INLINE int __clc_rounded_integer(float sum) { return as_int(sum) - as_int(CLC_FLOAT_ROUNDER); }
CLC_INLINE float __clc_rounded_value(float sum) { return __clc_opaque(sum) - CLC_FLOAT_ROUNDER; }

// x 2^n, where n is the integer in a sum with CLC_FLOAT_ROUNDER, and x and the result are normal.
CLC_INLINE float __clc_add_to_exponent(float x, float sum) {
  return as_float(as_uint(x) + (as_uint(sum) << 23));
}

// The first 12 bits of x. The product of two such halves is exact.
CLC_INLINE float __clc_leading_bits(float x) { return as_float(as_uint(x) & 0xfffff000u); }
