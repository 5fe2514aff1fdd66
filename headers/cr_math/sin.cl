// The sine.
#include "circular.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_sin(uint x) {
  if (__clc_cr_magnitude(x) >= __CLC_CR_INFINITY)
    return __CLC_CR_NAN;
  if (__clc_cr_magnitude(x) < as_uint(0x1p-13f))
    return x;
  return __clc_cr_rounded_sin(__clc_cr_radians_to_turns(x)) ^ (x & __CLC_CR_SIGN);
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_sin_guess(float x) {
  float sum = __clc_cr_fma(x, __clc_cr_inverse_pi, __CLC_CR_ROUNDER);
  float2 r = __clc_cr_pair_reduce(x, __clc_cr_sub(sum, __CLC_CR_ROUNDER));
  return (__clc_cr_guess){__clc_cr_is_well_reduced(__clc_cr_abs(x), r), __clc_cr_pair_sin(r),
                          0x1p-41f, as_uint(sum) << 31};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_sin)
