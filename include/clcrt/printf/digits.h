// Exact numbers as strings of digits, in any base up to 16.
#pragma once

#include "clcrt/base.h"

// The longest double in decimal, 2^53 * 5^1074, has 767 digits. Rounding may add one.
enum { DIGITS_LIMIT = 768 };

// The sum of digit[i] * base^(lowest + i). The last digit is 0 only if it is the only one.
typedef struct {
  uint base;
  int lowest;
  int count;
  uchar digit[DIGITS_LIMIT];
} Digits;

static inline int __clc_highest_place(private const Digits *x) { return x->lowest + x->count - 1; }

// The digit that multiplies base^place.
static inline uint __clc_digit_at(private const Digits *x, int place) {
  return place >= x->lowest && place <= __clc_highest_place(x) ? x->digit[place - x->lowest] : 0;
}

// The place of the last digit that is not 0, and INT_MAX for zero.
static inline int __clc_last_place(private const Digits *x) {
  for (int i = 0; i < x->count; ++i)
    if (x->digit[i] != 0)
      return x->lowest + i;
  return INT_MAX;
}

static inline void __clc_extend(private Digits *x, ulong carry) {
  for (; carry != 0 || x->count == 0; carry /= x->base)
    x->digit[x->count++] = carry % x->base;
}

// x = integer * base^lowest.
static inline void __clc_set_digits(private Digits *x, ulong integer, uint base, int lowest) {
  x->base = base;
  x->lowest = lowest;
  x->count = 0;
  __clc_extend(x, integer);
}

// x = integer * 2^exponent, in decimal. 2^-n is 5^n * 10^-n, so no digit is lost either way.
static inline void __clc_set_decimal(private Digits *x, ulong integer, int exponent) {
  __clc_set_digits(x, integer, 10, exponent < 0 ? exponent : 0);
  for (int left = exponent < 0 ? -exponent : exponent; left > 0;) {
    // 10 * 5^12 fits in 32 bits.
    uint factor = 1;
    for (int i = 0; i < 12 && left > 0; ++i, --left)
      factor *= exponent < 0 ? 5 : 2;
    uint carry = 0;
    for (int i = 0; i < x->count; ++i) {
      carry += x->digit[i] * factor;
      x->digit[i] = carry % 10;
      carry /= 10;
    }
    __clc_extend(x, carry);
  }
}

// Rounds to the nearest multiple of base^place, and to an even one from halfway.
static inline void __clc_round_digits(private Digits *x, int place) {
  uint next = __clc_digit_at(x, place - 1);
  bool breaks_tie = __clc_last_place(x) < place - 1 || __clc_digit_at(x, place) % 2 != 0;
  uint carry = 2 * next + breaks_tie > x->base;
  for (int i = 0; i < x->count; ++i) {
    if (x->lowest + i < place) {
      x->digit[i] = 0;
    } else {
      carry += x->digit[i];
      x->digit[i] = carry % x->base;
      carry /= x->base;
    }
  }
  __clc_extend(x, carry);
}
