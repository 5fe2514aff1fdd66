// Square roots.
#pragma once

#include "passes.h"

// One step of Newton's method for y = 1 / sqrt(m), where y has 30 bits after the point and m
// has 32.
__CLC_CR_INLINE uint __clc_cr_refine_rsqrt(uint y, uint m) {
  uint square = (uint)(__clc_cr_times_32((uint)(__clc_cr_times_32(m, y) >> 32), y) >> 30);
  return (uint)(__clc_cr_times_32(y, (3u << 30) - square) >> 31);
}

// 2^30 over the root of a fraction that is at least 1/4, to 2^-28 of itself.
__CLC_CR_INLINE uint __clc_cr_rsqrt_32(ulong fraction) {
  // Recipe: magnitudes(minimax(1 / sqrt(x), 0, [|0, 1, 2|], SG, [1/4; 1]), 30)
  const uint c[] = {0xaaeef800u, 0xd2434a00u, 0x68de4d00u};
  uint m = (uint)(fraction >> 32);
  uint seed =
      c[0] - (uint)(__clc_cr_times_32(m, c[1] - (uint)(__clc_cr_times_32(m, c[2]) >> 32)) >> 32);
  return __clc_cr_refine_rsqrt(__clc_cr_refine_rsqrt(__clc_cr_refine_rsqrt(seed, m), m), m);
}

// a is this fraction times four to that power.
__CLC_CR_INLINE ulong __clc_cr_radicand(__clc_cr_wide a) {
  return __clc_cr_shift_right(a.hi, __clc_cr_exponent(a) & 1);
}
__CLC_CR_INLINE int __clc_cr_root_exponent(__clc_cr_wide a) {
  return (__clc_cr_exponent(a) + 1) >> 1;
}

// 2^62 times the root of such a fraction, to 2^-28 of itself.
__CLC_CR_INLINE ulong __clc_cr_rough_root(ulong fraction) {
  return __clc_cr_times_32((uint)(fraction >> 32), __clc_cr_rsqrt_32(fraction));
}

// The float nearest to the root of a, which is not zero.
__CLC_CR_INLINE uint __clc_cr_rounded_root(__clc_cr_wide a) {
  ulong m = __clc_cr_radicand(a);
  uint n = (uint)((__clc_cr_rough_root(m) >> 35) + 1) >> 1;
  return __clc_cr_round_near(n, (long)(m - (__clc_cr_times_32(n, n) << 12)),
                             __clc_cr_root_exponent(a) - 26);
}

// Two steps of Heron's method.
__CLC_CR_INLINE __clc_cr_wide __clc_cr_wide_root(__clc_cr_wide a) {
  if (a.hi == 0)
    return a;
  __clc_cr_wide root =
      __clc_cr_make(__clc_cr_rough_root(__clc_cr_radicand(a)), __clc_cr_root_exponent(a) + 2);
  root = __clc_cr_scale(__clc_cr_sum(root, __clc_cr_quotient(a, root)), -1);
  return __clc_cr_scale(__clc_cr_sum(root, __clc_cr_quotient(a, root)), -1);
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE float2 __clc_cr_pair_root(float2 a) {
  float inverse = __clc_cr_estimate_rsqrt(a.hi);
  float root = __clc_cr_mul(a.hi, inverse);
  return __clc_cr_pair(root, __clc_cr_mul(__clc_cr_add(__clc_cr_fma(-root, root, a.hi), a.lo),
                                          __clc_cr_mul(inverse, 0.5f)));
}
#endif
