// sin(x pi). At an integer it is a zero with the sign of x.
#include "circular.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_sinpi(uint x) {
  if (__clc_cr_magnitude(x) >= __CLC_CR_INFINITY)
    return __CLC_CR_NAN;
  if (__clc_cr_magnitude(x) < as_uint(0x1p-32f))
    // Recipe: fixed_point(pi / 4)
    return __clc_cr_signed_as(
        __clc_cr_round(__clc_cr_scale(__clc_cr_part(__clc_cr_widen(x), 0xc90fdaa22168c235u), 2)),
        x);
  __clc_cr_turns angle = __clc_cr_half_turns_to_turns(x);
  return (angle.hi << 1 ? __clc_cr_rounded_sin(angle) : 0) ^ (x & __CLC_CR_SIGN);
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_sinpi_guess(float x) {
  float sum = __clc_cr_add(x, __CLC_CR_ROUNDER);
  float f = __clc_cr_sub(x, __clc_cr_sub(sum, __CLC_CR_ROUNDER));
  float2 value = __clc_cr_pair_product(__clc_cr_pair_sinpi_ratio(__clc_cr_pair_product(f, f)), f);
  return (__clc_cr_guess){__clc_cr_abs(x) < 0x1p22f && __clc_cr_abs(f) > 0x1p-60f, value, 0x1p-41f,
                          as_uint(sum) << 31};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_sinpi)
