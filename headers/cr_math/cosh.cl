// cosh(a) = (e^a + 1 / e^a) / 2.
#include "exponential.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_cosh(uint x) {
  if (__clc_cr_is_extreme_power(x))
    return __clc_cr_extreme_power(__clc_cr_magnitude(x));
  __clc_cr_wide power = __clc_cr_wide_exp(__clc_cr_widen(x), false);
  return __clc_cr_round(
      __clc_cr_scale(__clc_cr_sum(power, __clc_cr_quotient(__clc_cr_integer(1), power)), -1));
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_cosh_guess(float x) {
  uint field;
  float2 power = __clc_cr_pair_exp(__clc_cr_abs(x), &field);
  // Both terms are divided by 2^k. The second is then lost in the first long before k is 40.
  float share = as_float(__CLC_CR_ONE - 2 * (field < 40u << 23 ? field : 40u << 23));
  float2 twice = __clc_cr_pair_sum(power, __clc_cr_pair_quotient(__clc_cr_pair(share, 0), power));
  return (__clc_cr_guess){__clc_cr_abs(x) < 88.0f, twice, 0x1.4p-38f, field - (1 << 23)};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_cosh)
