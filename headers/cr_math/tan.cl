// tan(a) = sin(a) / cos(a), and tan(r + pi / 2) = -1 / tan(r).
#include "circular.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_tan(uint x) {
  if (__clc_cr_magnitude(x) >= __CLC_CR_INFINITY)
    return __CLC_CR_NAN;
  if (__clc_cr_magnitude(x) < as_uint(0x1p-13f))
    return x;
  __clc_cr_turns angle = __clc_cr_radians_to_turns(x);
  __clc_cr_turns later = __clc_cr_quarter_later(angle);
  uint sign = __clc_cr_sign_of_sin(angle) ^ __clc_cr_sign_of_sin(later) ^ (x & __CLC_CR_SIGN);
  return __clc_cr_round(__clc_cr_quotient(__clc_cr_wide_sin(angle), __clc_cr_wide_sin(later))) |
         sign;
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_tan_guess(float x) {
  float sum = __clc_cr_fma(x, 2 * __clc_cr_inverse_pi, __CLC_CR_ROUNDER);
  float2 r = __clc_cr_pair_reduce(x, __clc_cr_fma(sum, 0.5f, -0.5f * __CLC_CR_ROUNDER));
  // Recipe: pair_minimax(tan(sqrt(x)) / sqrt(x), 10, [|24, 48, 48, 48, 48, 24, 24|], [0; 0.63])
  const float high[] = {0x1p0f,          0x1.555556p-2f,   0x1.111112p-3f, 0x1.ba1b02p-5f,
                        0x1.665f62p-6f,  0x1.218014p-7f,   0x1.e7b20cp-9f, 0x1.1d40dep-10f,
                        0x1.46c6b6p-10f, -0x1.dad788p-12f, 0x1.e1edep-12f};
  const float low[] = {0x0p0f,         -0x1.5a7a2cp-27f, 0x1.2bc1a4p-28f, 0x1.fdd488p-31f,
                       0x1.198c5p-33f, 0x0p0f,           0x0p0f};
  float2 value =
      __clc_cr_pair_product(__CLC_CR_PAIR_POLYNOMIAL(__clc_cr_pair_product(r, r), high, low), r);
  if (as_uint(sum) & 1)
    value = __clc_cr_pair_quotient(__clc_cr_pair(-1.0f, 0), value);
  return (__clc_cr_guess){__clc_cr_is_well_reduced(__clc_cr_abs(x), r), value, 0x1.4p-37f, 0};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_tan)
