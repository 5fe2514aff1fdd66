// x / y.
#include "passes.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_divide(uint x, uint y) {
  uint sign = (x ^ y) & __CLC_CR_SIGN;
  uint top = __clc_cr_magnitude(x);
  uint bottom = __clc_cr_magnitude(y);
  bool is_limit =
      top == 0 || top == __CLC_CR_INFINITY || bottom == 0 || bottom == __CLC_CR_INFINITY;
  if (__clc_cr_is_nan(x) || __clc_cr_is_nan(y) || (is_limit && top == bottom))
    return __CLC_CR_NAN;
  if (is_limit)
    return top > bottom ? sign | __CLC_CR_INFINITY : sign;
  __clc_cr_wide a = __clc_cr_widen(x);
  __clc_cr_wide b = __clc_cr_widen(y);
  uint n =
      (uint)((__clc_cr_times_32((uint)(a.hi >> 32), __clc_cr_reciprocal_32(b.hi)) >> 37) + 1) >> 1;
  long residual = (long)((a.hi >> 15) - __clc_cr_times_32(n, (uint)(b.hi >> 40)));
  return sign | __clc_cr_round_near(n, residual, __clc_cr_exponent(a) - __clc_cr_exponent(b) - 25);
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_divide_guess(float x, float y) {
  float reciprocal = __clc_cr_estimate_reciprocal(y);
  float q = __clc_cr_mul(x, reciprocal);
  bool applies = __clc_cr_abs(x) > 0x1p-60f && __clc_cr_abs(y) > 0x1p-60f &&
                 __clc_cr_abs(y) < 0x1p60f && __clc_cr_within(__clc_cr_abs(q), 0x1p-60f, 0x1p120f);
  return (__clc_cr_guess){
      applies, __clc_cr_pair(q, __clc_cr_mul(__clc_cr_fma(-q, y, x), reciprocal)), 0x1p-42f, 0};
}
#endif

__CLC_CR_EXPORT_2(clc_cr_divide)
