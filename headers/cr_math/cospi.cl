// cos((n + f) pi) = (-1)^n sin((1/2 - |f|) pi). Its zeros are positive.
#include "circular.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_cospi(uint x) {
  if (__clc_cr_magnitude(x) >= __CLC_CR_INFINITY)
    return __CLC_CR_NAN;
  if (__clc_cr_magnitude(x) < as_uint(0x1p-32f))
    return __CLC_CR_ONE;
  __clc_cr_turns angle = __clc_cr_quarter_later(__clc_cr_half_turns_to_turns(x));
  return angle.hi << 1 ? __clc_cr_rounded_sin(angle) : 0;
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_cospi_guess(float x) {
  float sum = __clc_cr_add(x, __CLC_CR_ROUNDER);
  float2 g = __clc_cr_fast_two_sum(
      0.5f, -__clc_cr_abs(__clc_cr_sub(x, __clc_cr_sub(sum, __CLC_CR_ROUNDER))));
  float2 value = __clc_cr_pair_product(__clc_cr_pair_sinpi_ratio(__clc_cr_pair_product(g, g)), g);
  return (__clc_cr_guess){__clc_cr_abs(x) < 0x1p22f && g.hi > 0, value, 0x1p-41f,
                          as_uint(sum) << 31};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_cospi)
