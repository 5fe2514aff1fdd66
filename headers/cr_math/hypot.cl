// sqrt(x^2 + y^2). The squares are exact, and their sum remembers any bits that it lost.
#include "root.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_hypot(uint x, uint y) {
  if (__clc_cr_magnitude(x) == __CLC_CR_INFINITY || __clc_cr_magnitude(y) == __CLC_CR_INFINITY)
    return __CLC_CR_INFINITY;
  if (__clc_cr_is_nan(x) || __clc_cr_is_nan(y))
    return __CLC_CR_NAN;
  if (__clc_cr_magnitude(x | y) == 0)
    return 0;
  __clc_cr_wide a = __clc_cr_widen(x);
  __clc_cr_wide b = __clc_cr_widen(y);
  return __clc_cr_rounded_root(__clc_cr_sum(__clc_cr_product(a, a), __clc_cr_product(b, b)));
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_hypot_guess(float x, float y) {
  float2 a = __clc_cr_pair_product(x, x);
  float2 b = __clc_cr_pair_product(y, y);
  float2 sum = __clc_cr_add_to_lo(__clc_cr_two_sum(a.hi, b.hi), __clc_cr_add(a.lo, b.lo));
  return (__clc_cr_guess){__clc_cr_within(sum.hi, 0x1p-60f, 0x1p126f), __clc_cr_pair_root(sum),
                          0x1p-41f, 0};
}
#endif

__CLC_CR_EXPORT_2(clc_cr_hypot)
