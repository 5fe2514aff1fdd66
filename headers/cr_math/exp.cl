// e^x = 2^(x log2(e)).
#include "exponential.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_exp(uint x) {
  if (__clc_cr_is_extreme_power(x))
    return __clc_cr_extreme_power(x);
  return __clc_cr_round(__clc_cr_wide_exp(__clc_cr_widen(x), __clc_cr_is_negative(x)));
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_exp_guess(float x) {
  uint field;
  float2 power = __clc_cr_pair_exp(x, &field);
  return (__clc_cr_guess){__clc_cr_abs(x) < 87.0f, power, 0x1.4p-38f, field};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_exp)
