// 1 / sqrt(x).
#include "root.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_rsqrt(uint x) {
  if (__clc_cr_magnitude(x) == 0 || x == __CLC_CR_INFINITY)
    return x ^ __CLC_CR_INFINITY;
  if (x > __CLC_CR_INFINITY)
    return __CLC_CR_NAN;
  __clc_cr_wide a = __clc_cr_widen(x);
  ulong m = __clc_cr_radicand(a);
  uint n = (__clc_cr_rsqrt_32(m) + 16) >> 5;
  // 2^75 - n^2 (2^25 m) is small, so the bits that overflow do not matter.
  return __clc_cr_round_near(n, -(long)(__clc_cr_times_32(n, n) * (m >> 39)),
                             -25 - __clc_cr_root_exponent(a));
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_rsqrt_guess(float x) {
  float y = __clc_cr_estimate_rsqrt(x);
  float2 root = __clc_cr_pair_product(x, y);
  float shortfall = __clc_cr_fma(-root.lo, y, __clc_cr_fma(-root.hi, y, 1.0f));
  return (__clc_cr_guess){__clc_cr_within(x, 0x1p-100f, 0x1p120f),
                          __clc_cr_pair(y, __clc_cr_mul(shortfall, __clc_cr_mul(y, 0.5f))),
                          0x1p-42f, 0};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_rsqrt)
