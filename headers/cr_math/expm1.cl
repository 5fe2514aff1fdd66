// e^x - 1.
#include "exponential.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_expm1(uint x) {
  if (__clc_cr_magnitude(x) > as_uint(128.0f))
    return __clc_cr_signed_as(__clc_cr_is_negative(x) ? __CLC_CR_ONE : __CLC_CR_INFINITY, x);
  return __clc_cr_signed_as(
      __clc_cr_round(__clc_cr_wide_expm1(__clc_cr_widen(x), __clc_cr_is_negative(x))), x);
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_expm1_guess(float x) {
  return (__clc_cr_guess){__clc_cr_within(__clc_cr_abs(x), 0x1p-60f, 87.0f), __clc_cr_pair_expm1(x),
                          0x1p-36f, 0};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_expm1)
