// tanh(a) = E / (E + 2), where E = e^2a - 1.
#include "exponential.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_tanh(uint x) {
  if (__clc_cr_magnitude(x) >= as_uint(10.0f))
    return __clc_cr_signed_as(__CLC_CR_ONE, x);
  __clc_cr_wide e = __clc_cr_wide_expm1(__clc_cr_scale(__clc_cr_widen(x), 1), false);
  return __clc_cr_signed_as(
      __clc_cr_round(__clc_cr_quotient(e, __clc_cr_sum(e, __clc_cr_integer(2)))), x);
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_tanh_guess(float x) {
  float2 e = __clc_cr_pair_expm1(__clc_cr_mul(__clc_cr_abs(x), 2.0f));
  float2 ratio = __clc_cr_pair_quotient(e, __clc_cr_add_to_lo(__clc_cr_two_sum(e.hi, 2.0f), e.lo));
  return (__clc_cr_guess){__clc_cr_within(__clc_cr_abs(x), 0x1p-60f, 32.0f), ratio, 0x1p-36f,
                          as_uint(x) & __CLC_CR_SIGN};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_tanh)
