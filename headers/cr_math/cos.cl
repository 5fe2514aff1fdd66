// cos(a) = -(-1)^n sin(a - (n + 1/2) pi).
#include "circular.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_cos(uint x) {
  if (__clc_cr_magnitude(x) >= __CLC_CR_INFINITY)
    return __CLC_CR_NAN;
  if (__clc_cr_magnitude(x) < as_uint(0x1p-13f))
    return __CLC_CR_ONE;
  return __clc_cr_rounded_sin(__clc_cr_quarter_later(__clc_cr_radians_to_turns(x)));
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_cos_guess(float x) {
  float a = __clc_cr_abs(x);
  float sum = __clc_cr_add(__clc_cr_fma(a, __clc_cr_inverse_pi, -0.5f), __CLC_CR_ROUNDER);
  // The reduction is exact only for multiples of 2^-23, so a small a leaves its last bits aside.
  float coarse = a < 1.0f ? __clc_cr_sub(__clc_cr_add(a, 1.0f), 1.0f) : a;
  float2 r = __clc_cr_pair_reduce(coarse, __clc_cr_add(__clc_cr_sub(sum, __CLC_CR_ROUNDER), 0.5f));
  r = __clc_cr_add_to_lo(r, __clc_cr_sub(a, coarse));
  return (__clc_cr_guess){__clc_cr_is_well_reduced(a, r), __clc_cr_pair_sin(r), 0x1p-41f,
                          ~as_uint(sum) << 31};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_cos)
