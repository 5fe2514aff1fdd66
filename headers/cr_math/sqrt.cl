// The square root.
#include "root.h"

__CLC_CR_INTEGER_PASS uint __clc_cr_sqrt(uint x) {
  if (__clc_cr_magnitude(x) == 0 || x == __CLC_CR_INFINITY)
    return x;
  return x > __CLC_CR_INFINITY ? __CLC_CR_NAN : __clc_cr_rounded_root(__clc_cr_widen(x));
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_sqrt_guess(float x) {
  return (__clc_cr_guess){__clc_cr_within(x, 0x1p-60f, 0x1p126f),
                          __clc_cr_pair_root(__clc_cr_pair(x, 0)), 0x1p-42f, 0};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_sqrt)
