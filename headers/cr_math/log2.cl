// log2(x) = ln(x) / ln(2).
#include "logarithm.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_log2(uint x) {
  // Recipe: fixed_point(1 / log(2) / 2)
  return __clc_cr_scaled_log(x, 0xb8aa3b295c17f0bcu, 1);
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_log2_guess(float x) {
  return (__clc_cr_guess){__clc_cr_is_positive_normal(x), __clc_cr_pair_log2(x), 0x1p-40f, 0};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_log2)
