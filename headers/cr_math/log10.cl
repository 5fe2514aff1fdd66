// log10(x) = ln(x) / ln(10) = log2(x) log10(2).
#include "logarithm.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_log10(uint x) {
  // Recipe: fixed_point(2 / log(10))
  return __clc_cr_scaled_log(x, 0xde5bd8a937287195u, -1);
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_log10_guess(float x) {
  // Recipe: split(log10(2), [|24, 24|])
  float2 value =
      __clc_cr_pair_product(__clc_cr_pair_log2(x), __clc_cr_pair(0x1.344136p-2f, -0x1.ec10cp-27f));
  return (__clc_cr_guess){__clc_cr_is_positive_normal(x), value, 0x1p-40f, 0};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_log10)
