// The reduction that the float logarithms share: x = 2^k m, with m in [sqrt(1/2), sqrt(2)).
#pragma once

#include "clcrt/math/float_exp.h"

typedef struct {
  float normal; // x, or x 2^24 if it is subnormal
  float k;
  float m;
} clc_log_parts;

// Subtracting the bits of sqrt(1/2) makes the exponent field turn over there instead of at 1.
CLC_INLINE clc_log_parts __clc_split_normal(float x, float k_offset) {
  uint field = (as_uint(x) - as_uint(M_SQRT1_2_F)) & ~CLC_FLOAT_FRACTION;
  return (clc_log_parts){x, __clc_mad((float)as_int(field), 0x1p-23f, k_offset),
                         as_float(as_uint(x) - field)};
}

CLC_INLINE clc_log_parts __clc_split_for_log(float x) {
  bool is_tiny = __clc_needs_scaling(x);
  return __clc_split_normal(is_tiny ? x * 0x1p24f : x, is_tiny ? -24.0f : 0.0f);
}

// result if x is positive and finite, and otherwise the logarithm of x, which is not subnormal.
CLC_PRIMITIVE float __clc_log_edges(float x, float result);

// The logarithms of 2^k m. An infinite k gives itself if m is 0, or infinite too.
CLC_PRIMITIVE float __clc_log_of_parts(float k, float m);
CLC_PRIMITIVE float __clc_log2_of_parts(float k, float m);
CLC_PRIMITIVE float __clc_log10_of_parts(float k, float m);

// ln(2^k m), within 2^-29 of ln(m).
CLC_FUNCTION float2 __clc_log_as_pair(float k, float m);
