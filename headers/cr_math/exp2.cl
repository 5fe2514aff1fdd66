// 2^x = 2^k 2^r, for an integer k.
#include "exponential.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_exp2(uint x) {
  if (__clc_cr_is_extreme_power(x))
    return __clc_cr_extreme_power(x);
  return __clc_cr_round(
      __clc_cr_wide_exp2(__clc_cr_accumulate(0, __clc_cr_widen(x), __clc_cr_is_negative(x))));
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_exp2_guess(float x) {
  float sum = __clc_cr_add(x, __CLC_CR_ROUNDER);
  float2 power = __clc_cr_pair_exp2_reduced(__clc_cr_sub(x, __clc_cr_sub(sum, __CLC_CR_ROUNDER)));
  return (__clc_cr_guess){__clc_cr_abs(x) < 125.0f, power, 0x1.4p-38f, as_uint(sum) << 23};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_exp2)
