// 10^x = 2^k 2^r, where k is the integer nearest to x log2(10), and 2^r is the instruction.
#include "clcrt/math/float_exp.h"

// Recipe: split(log2(10), [|24, 24|])
#define CLC_FLOAT_LOG2_10_HI 0x1.a934fp1f
#define CLC_FLOAT_LOG2_10_LO 0x1.2f346ep-24f

CLC_INLINE float __clc_exp10_remainder(float x, float k) {
  if (__clc_runtime_has_fma32())
    return __clc_mad(x, CLC_FLOAT_LOG2_10_LO, __clc_fused_mad(x, CLC_FLOAT_LOG2_10_HI, -k));
  float r = __clc_mad(k, -CLC_FLOAT_LOG10_2_LO, __clc_mad(k, -CLC_FLOAT_LOG10_2_HI, x));
  return __clc_mad(r, CLC_FLOAT_LOG2_10_HI, r * CLC_FLOAT_LOG2_10_LO);
}

CLC_STATIC float __clc_exp10_with_care(float x) {
  // Recipe: split(log(10), [|24, 24|])
  float2 product = __clc_two_product(x, 0x1.26bb1cp1f);
  product.lo = __clc_mad(x, -0x1.12aabap-25f, product.lo);
  return __clc_exp_of_pair(product);
}

// Worst exp10(0x1.31d18p+3f): 2.40 ulp, bound 3.
CLC_FUNCTION float __clc_exp10(float x) {
  float sum = __clc_mad(x, CLC_FLOAT_LOG2_10_HI, CLC_FLOAT_ROUNDER);
  float r = __clc_exp10_remainder(x, __clc_rounded_value(sum));
  float result = __clc_add_to_exponent(__clc_exp2_reduced(r), sum);
  // The powers of ten that float holds must be exact. Their exponents have at most four bits.
  bool is_short = (as_uint(x) & 0xfffffu) == 0;
  if (!CLC_LIKELY(!is_short && __clc_fabs(x) < 37.92f))
    result = __clc_exp10_with_care(x);
  return result;
}
