// What the double trigonometric functions share.
#pragma once

#include "clcrt/math/double.h"

// Recipe: tail(split(pi, [|53, 53|]))
#define CLC_DOUBLE_PI_LO 0x1.1a62633145c07p-53

// Word i of the fraction of 2^-32 / (2 pi). It is a function so that a target can choose the
// table's address space.
CLC_PRIMITIVE uint __clc_turns_per_radian(int i);

// Recipe: words(2^-32 / (2 * pi), 38)
#define CLC_TURNS_PER_RADIAN                                                                  \
  {0x00000000u, 0x28be60dbu, 0x9391054au, 0x7f09d5f4u, 0x7d4d3770u, 0x36d8a566u, 0x4f10e410u, \
   0x7f9458eau, 0xf7aef158u, 0x6dc91b8eu, 0x909374b8u, 0x01924bbau, 0x82746487u, 0x3f877ac7u, \
   0x2c4a69cfu, 0xba208d7du, 0x4baed121u, 0x3a671c09u, 0xad17df90u, 0x4e64758eu, 0x60d4ce7du, \
   0x272117e2u, 0xef7e4a0eu, 0xc7fe25ffu, 0xf7816603u, 0xfbcbc462u, 0xd6829b47u, 0xdb4d9fb3u, \
   0xc9f2c26du, 0xd3d18fd9u, 0xa797fa8bu, 0x5d49eeb1u, 0xfaf97c5eu, 0xcf41ce7du, 0xe294a4bau, \
   0x9afed7ecu, 0x47e35742u, 0x1580cc11u}

// (x.hi + x.lo) pi, with one rounding that counts.
CLC_INLINE double __clc_times_pi(double2 x) {
  double rest = __clc_mad(x.lo, M_PI, x.hi * CLC_DOUBLE_PI_LO);
  if (__clc_runtime_has_fma32())
    return __clc_fused_mad(x.hi, M_PI, __clc_opaque(rest));
  double2 product = __clc_two_product(x.hi, M_PI);
  return product.hi + __clc_opaque(product.lo + rest);
}

// A sine that rounding has carried just past 1 or -1 differs from it only in the low word.
CLC_INLINE double __clc_limit_to_one(double y) {
  bool is_past = __clc_high_magnitude(y) == CLC_HIGH_WORD(1.0);
  return __clc_from_words(__clc_high_word(y), is_past ? 0 : __clc_low_word(y));
}

// tan(r + n pi/2), for |r| <= pi/4. A zero r needs an even n.
CLC_FUNCTION double __clc_tan_reduced(double r, uint n);
