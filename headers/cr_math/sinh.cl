// sinh(a) = (E + E / (E + 1)) / 2, where E = e^a - 1. Nothing cancels.
#include "exponential.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_sinh(uint x) {
  if (__clc_cr_magnitude(x) > as_uint(128.0f))
    return __clc_cr_signed_as(__CLC_CR_INFINITY, x);
  __clc_cr_wide e = __clc_cr_wide_expm1(__clc_cr_widen(x), false);
  __clc_cr_wide twice = __clc_cr_sum(e, __clc_cr_quotient(e, __clc_cr_sum(e, __clc_cr_integer(1))));
  return __clc_cr_signed_as(__clc_cr_round(__clc_cr_scale(twice, -1)), x);
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_sinh_guess(float x) {
  float2 e = __clc_cr_pair_expm1(__clc_cr_abs(x));
  float2 twice = __clc_cr_pair_sum(
      e, __clc_cr_pair_quotient(e, __clc_cr_add_to_lo(__clc_cr_two_sum(e.hi, 1.0f), e.lo)));
  return (__clc_cr_guess){__clc_cr_within(__clc_cr_abs(x), 0x1p-60f, 87.0f), twice, 0x1p-36f,
                          (as_uint(x) & __CLC_CR_SIGN) - (1 << 23)};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_sinh)
