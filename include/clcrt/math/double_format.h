// The binary64 format: its fields, its special values, and tricks that rest on them.
//
// As in float, infinity, NaN and -0 are made only by selects and integer operations.
#pragma once

#include "clcrt/primitives/double.h"
#include "clcrt/primitives/integer.h"

#define CLC_DOUBLE_SIGN 0x8000000000000000ul
#define CLC_DOUBLE_EXPONENT 0x7ff0000000000000ul

#define CLC_DOUBLE_INFINITY as_double(CLC_DOUBLE_EXPONENT)
#define CLC_DOUBLE_NAN as_double(0x7ff8000000000000ul)

// The high word of a positive constant, to compare with __clc_high_magnitude.
#define CLC_HIGH_WORD(constant) ((int)(as_ulong(constant) >> 32))

// Adding this to |x| < 2^51 rounds x to an integer, and leaves that integer in the low bits.
#define CLC_DOUBLE_ROUNDER 0x1.8p52

CLC_INLINE ulong __clc_magnitude_bits(double x) { return as_ulong(x) & ~CLC_DOUBLE_SIGN; }
CLC_INLINE int __clc_high_magnitude(double x) { return __clc_high_word(x) & INT_MAX; }
CLC_INLINE bool __clc_sign_is_set(double x) { return __clc_high_word(x) < 0; }
CLC_INLINE bool __clc_is_nan(double x) { return x != x; }
CLC_INLINE bool __clc_is_finite(double x) {
  return __clc_high_magnitude(x) < CLC_HIGH_WORD(CLC_DOUBLE_INFINITY);
}
CLC_INLINE bool __clc_is_positive_normal(double x) {
  return __clc_high_word(x) >= CLC_HIGH_WORD(DBL_MIN) &&
         __clc_high_word(x) <= CLC_HIGH_WORD(DBL_MAX);
}

CLC_INLINE double __clc_with_high_word(double x, int high) {
  return __clc_from_words(high, __clc_low_word(x));
}

// |x| where no arithmetic follows that could take the sign off for free.
CLC_INLINE double __clc_word_fabs(double x) {
  return __clc_with_high_word(x, __clc_high_magnitude(x));
}

// |x|, or about the limit if x is greater or NaN.
CLC_INLINE double __clc_roughly_up_to(double x, double limit) {
  return __clc_with_high_word(x, __clc_lesser(__clc_high_magnitude(x), CLC_HIGH_WORD(limit)));
}

// x, negated if the top bit of sign is set.
CLC_INLINE double __clc_flip_sign(double x, uint sign) {
  return __clc_with_high_word(x, __clc_high_word(x) ^ (int)(sign & 0x80000000u));
}

// 2^n, for n from -1022 to 1023.
CLC_INLINE double __clc_double_power_of_two(int n) {
  return __clc_from_words((int)((uint)(n + 1023) << 20), 0);
}

// The integer in a sum with CLC_DOUBLE_ROUNDER, modulo 2^32, as an int and in full as a double.
CLC_INLINE int __clc_rounded_integer(double sum) { return (int)__clc_low_word(sum); }
CLC_INLINE double __clc_rounded_value(double sum) {
  return __clc_opaque(__clc_opaque(sum) - CLC_DOUBLE_ROUNDER);
}

// x 2^n, where x and the result are normal.
CLC_INLINE double __clc_add_to_exponent(double x, int n) {
  return __clc_with_high_word(x, (int)((uint)__clc_high_word(x) + ((uint)n << 20)));
}

// x rounded to 26 bits, for |x| < 2^1023. Rounding, unlike masking, leaves a rest that also fits
// in 26 bits, so the product of any two halves is exact.
CLC_INLINE double __clc_leading_bits(double x) {
  return as_double((as_ulong(x) + (1ul << 26)) & -(1ul << 27));
}
