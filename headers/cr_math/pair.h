// Pairs: a number held as hi + lo in two floats, on NVIDIA's and AMD's GPUs, where we can name a
// fused multiply-add and keep the compiler from rearranging sums. Callers keep all that matters far
// above the subnormals. The two estimates may be 2 ulp off.
#pragma once

#include "base.h"

#if defined(CLC_CR_PORTABLE)

#elif defined(__NVPTX__) || defined(__NV_CL_C_VERSION)

#define __CLC_CR_HAS_PAIRS
#define __CLC_CR_PTX(NAME, PARAMETERS, STATEMENT) \
  __CLC_CR_INLINE float NAME PARAMETERS {         \
    float result;                                 \
    STATEMENT;                                    \
    return result;                                \
  }
__CLC_CR_PTX(__clc_cr_add, (float a, float b),
             __asm__("add.rn.f32 %0, %1, %2;" : "=f"(result) : "f"(a), "f"(b)))
__CLC_CR_PTX(__clc_cr_mul, (float a, float b),
             __asm__("mul.rn.f32 %0, %1, %2;" : "=f"(result) : "f"(a), "f"(b)))
__CLC_CR_PTX(__clc_cr_fma, (float a, float b, float c),
             __asm__("fma.rn.f32 %0, %1, %2, %3;" : "=f"(result) : "f"(a), "f"(b), "f"(c)))
__CLC_CR_PTX(__clc_cr_estimate_reciprocal, (float a),
             __asm__("rcp.approx.ftz.f32 %0, %1;" : "=f"(result) : "f"(a)))
__CLC_CR_PTX(__clc_cr_estimate_rsqrt, (float a),
             __asm__("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(result) : "f"(a)))

#elif defined(__AMDGCN__)

#define __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE float __clc_cr_estimate_reciprocal(float a) { return __builtin_amdgcn_rcpf(a); }
__CLC_CR_INLINE float __clc_cr_estimate_rsqrt(float a) { return __builtin_amdgcn_rsqf(a); }
__CLC_CR_INLINE float __clc_cr_opaque(float a) {
  __asm__("" : "+v"(a));
  return a;
}
__CLC_CR_INLINE float __clc_cr_add(float a, float b) { return __clc_cr_opaque(a + b); }
__CLC_CR_INLINE float __clc_cr_mul(float a, float b) { return __clc_cr_opaque(a * b); }
__CLC_CR_INLINE float __clc_cr_fma(float a, float b, float c) {
  return __clc_cr_opaque(__builtin_fmaf(a, b, c));
}

#endif

#ifdef __CLC_CR_HAS_PAIRS

// A sum with this has its integer part, rounded to nearest, in its low bits.
#define __CLC_CR_ROUNDER 0x1.8p23f

__CLC_CR_INLINE float __clc_cr_sub(float a, float b) { return __clc_cr_add(a, -b); }
__CLC_CR_INLINE float __clc_cr_abs(float a) { return __builtin_fabsf(a); }
__CLC_CR_INLINE bool __clc_cr_within(float a, float low, float high) {
  return a >= low && a < high;
}

__CLC_CR_INLINE float2 __clc_cr_pair(float hi, float lo) { return (float2)(lo, hi); }

// a + b exactly, when a is zero or its exponent is at least b's (Dekker).
__CLC_CR_INLINE float2 __clc_cr_fast_two_sum(float a, float b) {
  float sum = __clc_cr_add(a, b);
  return __clc_cr_pair(sum, __clc_cr_sub(b, __clc_cr_sub(sum, a)));
}

// a + b exactly (Knuth).
__CLC_CR_INLINE float2 __clc_cr_two_sum(float a, float b) {
  float sum = __clc_cr_add(a, b);
  float b_part = __clc_cr_sub(sum, a);
  float a_part = __clc_cr_sub(sum, b_part);
  return __clc_cr_pair(sum, __clc_cr_add(__clc_cr_sub(a, a_part), __clc_cr_sub(b, b_part)));
}

__CLC_CR_INLINE float2 __clc_cr_add_to_lo(float2 a, float b) {
  return __clc_cr_pair(a.hi, __clc_cr_add(a.lo, b));
}
__CLC_CR_INLINE float2 __clc_cr_fma_to_lo(float2 a, float b, float c) {
  return __clc_cr_pair(a.hi, __clc_cr_fma(b, c, a.lo));
}

// a + b, in the order of __clc_cr_fast_two_sum.
__CLC_CR_INLINE float2 __clc_cr_pair_sum(float2 a, float2 b) {
  return __clc_cr_add_to_lo(__clc_cr_fast_two_sum(a.hi, b.hi), __clc_cr_add(a.lo, b.lo));
}

// a times a power of two.
__CLC_CR_INLINE float2 __clc_cr_pair_scale(float2 a, float power) {
  return __clc_cr_pair(__clc_cr_mul(a.hi, power), __clc_cr_mul(a.lo, power));
}

__CLC_CR_INLINE float2 __clc_cr_pair_product(float a, float b) {
  float product = __clc_cr_mul(a, b);
  return __clc_cr_pair(product, __clc_cr_fma(a, b, -product));
}
__CLC_CR_INLINE float2 __clc_cr_pair_product(float2 a, float b) {
  return __clc_cr_fma_to_lo(__clc_cr_pair_product(a.hi, b), a.lo, b);
}
__CLC_CR_INLINE float2 __clc_cr_pair_product(float2 a, float2 b) {
  return __clc_cr_fma_to_lo(__clc_cr_pair_product(a, b.hi), a.hi, b.lo);
}

__CLC_CR_INLINE float2 __clc_cr_pair_quotient(float2 a, float2 b) {
  float reciprocal = __clc_cr_estimate_reciprocal(b.hi);
  float q = __clc_cr_mul(a.hi, reciprocal);
  float residual = __clc_cr_fma(-q, b.lo, __clc_cr_add(__clc_cr_fma(-q, b.hi, a.hi), a.lo));
  return __clc_cr_pair(q, __clc_cr_mul(residual, reciprocal));
}

// a b + c, when the result is within a factor of two of c, so that their difference is exact.
__CLC_CR_INLINE float2 __clc_cr_pair_step(float a, float b, float c) {
  float sum = __clc_cr_fma(a, b, c);
  return __clc_cr_pair(sum, __clc_cr_fma(a, b, __clc_cr_sub(c, sum)));
}
__CLC_CR_INLINE float2 __clc_cr_pair_step(float a, float2 b, float c) {
  return __clc_cr_fma_to_lo(__clc_cr_pair_step(a, b.hi, c), a, b.lo);
}
__CLC_CR_INLINE float2 __clc_cr_pair_step(float2 a, float b, float c) {
  return __clc_cr_fma_to_lo(__clc_cr_pair_step(a.hi, b, c), a.lo, b);
}

// The polynomial in X whose coefficients are HIGH[i] + LOW[i]. Those beyond the end of LOW have
// terms so small that plain floats will do, and the compiler drops their unused lo.
#define __CLC_CR_PAIR_POLYNOMIAL(X, HIGH, LOW) \
  __clc_cr_pair_horner(X, HIGH, __CLC_CR_LENGTH(HIGH), LOW, __CLC_CR_LENGTH(LOW))
#define __CLC_CR_UNROLL _Pragma("unroll")
#define __CLC_CR_DEFINE_PAIR_HORNER(T, LEADING)                                                    \
  __CLC_CR_INLINE float2 __clc_cr_pair_horner(T x, const float *high, int count, const float *low, \
                                              int pair_count) {                                    \
    float2 p = __clc_cr_pair(high[count - 1], 0);                                                  \
    __CLC_CR_UNROLL                                                                                \
    for (int i = count - 2; i >= 0; --i) {                                                         \
      float2 step = __clc_cr_pair_step(p.hi, x, high[i]);                                          \
      if (i < pair_count - 1)                                                                      \
        step = __clc_cr_fma_to_lo(step, p.lo, LEADING);                                            \
      p = i < pair_count && low[i] != 0 ? __clc_cr_add_to_lo(step, low[i]) : step;                 \
    }                                                                                              \
    return p;                                                                                      \
  }
__CLC_CR_DEFINE_PAIR_HORNER(float, x)
__CLC_CR_DEFINE_PAIR_HORNER(float2, x.hi)

#endif
