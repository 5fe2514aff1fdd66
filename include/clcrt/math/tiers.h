// What the half_, native_ and relaxed functions share. All of them may flush subnormals.
#pragma once

#include "clcrt/math/float.h"

// Recipe: split(log2(10), [|24|])
#define CLC_LOG2_OF_10 0x1.a934fp1f
// Recipe: split(log10(2), [|24|])
#define CLC_LOG10_OF_2 0x1.344136p-2f

CLC_FUNCTION float __clc_half_divide(float x, float y);
CLC_FUNCTION float __clc_half_cos(float x);
CLC_FUNCTION float __clc_half_sin(float x);
CLC_FUNCTION float __clc_half_tan(float x);

// Within 2^-18 of its result, even near 1, which leaves a power of up to 2^128 its 11 bits.
CLC_FUNCTION float __clc_half_log2(float x);

// x^y to 11 bits.
CLC_FUNCTION float __clc_rough_powr(float x, float y);

// These four are a GPU's instructions, and the other native_ functions are built on them.
CLC_FUNCTION float __clc_native_cos(float x);
CLC_FUNCTION float __clc_native_exp2(float x);
CLC_FUNCTION float __clc_native_log2(float x);
CLC_FUNCTION float __clc_native_sin(float x);

CLC_FUNCTION float __clc_native_exp(float x);
CLC_FUNCTION float __clc_native_exp10(float x);
CLC_FUNCTION float __clc_native_log(float x);
CLC_FUNCTION float __clc_native_log10(float x);

// The greatest angle that half_sin, half_cos and half_tan take.
#define CLC_COARSE_ANGLE_LIMIT 0x1p16f

// tan(n pi/2 + r) for |r| <= pi/4, where n is the integer in a sum with CLC_FLOAT_ROUNDER.
CLC_INLINE float __clc_rough_tan(float r, float sum) {
  // Recipe: minimax(x / tan(x), 1, [|2, 4|], SG, [2^-12; 0.8])
  float r_cot_r = CLC_POLYNOMIAL(r * r, 1.0f, -0x1.54e2d6p-2f, -0x1.8e1f22p-6f);
  bool is_odd = as_uint(sum) & 1;
  return (is_odd ? -r_cot_r : r) * __clc_approx_rcp(is_odd ? r : r_cot_r);
}
