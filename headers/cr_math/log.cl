// The natural logarithm.
#include "logarithm.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_log(uint x) { return __clc_cr_scaled_log(x, __CLC_CR_HALF, 1); }

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_log_guess(float x) {
  uint field = __clc_cr_nearest_field(x);
  return (__clc_cr_guess){__clc_cr_is_positive_normal(x),
                          __clc_cr_pair_add_ln2(__clc_cr_pair_half_log(x, field), field), 0x1p-40f,
                          0};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_log)
