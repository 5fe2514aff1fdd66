// 10^x = 2^(x log2(10)).
#include "exponential.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_exp10(uint x) {
  if (__clc_cr_is_extreme_power(x))
    return __clc_cr_extreme_power(x);
  // Recipe: fixed_split(log2(10) / 4, 40)
  return __clc_cr_round(__clc_cr_wide_power(__clc_cr_widen(x), __clc_cr_is_negative(x),
                                            0xd49a784bcd000000u, 0x1b8afe492bf6ff4eu));
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_exp10_guess(float x) {
  uint field;
  // Recipe: split(log2(10), [|24|]) @ split(log10(2), [|24, 24|])
  float2 r = __clc_cr_remainder(x, 0x1.a934fp1f, 0x1.344136p-2f, -0x1.ec10cp-27f, &field);
  // Recipe: pair_minimax(10^x, 8, [|24, 48, 48, 48, 24|], [-0.151; 0.151])
  const float high[] = {0x1p0f,         0x1.26bb1cp1f,  0x1.53524cp1f, 0x1.04705ap1f, 0x1.2bd76p0f,
                        0x1.14296ep-1f, 0x1.a7eeaap-3f, 0x1.17f16p-4f, 0x1.40cb5ap-6f};
  const float low[] = {0x0p0f, -0x1.130f9p-25f, 0x1.d08318p-25f, -0x1.4f47e8p-24f, 0x0p0f};
  float2 power = __CLC_CR_PAIR_POLYNOMIAL(r.hi, high, low);
  power =
      __clc_cr_fma_to_lo(power, power.hi, __clc_cr_mul(r.lo, __clc_cr_fma(r.lo, high[2], high[1])));
  return (__clc_cr_guess){__clc_cr_abs(x) < 37.5f, power, 0x1p-37f, field};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_exp10)
