// Under -cl-finite-math-only, which -cl-fast-relaxed-math implies, a back end may give any answer
// to a comparison with NaN, even one that the library made for itself from finite arguments.
// compare.sed sends every answer through here.
#include "clcrt/base.h"

extern global int model_assumes_finite;
bool model_guess(void);

#define DEFINE_COMPARE(T, BITS)                                                                   \
  CLC_INLINE bool has_nan_bits(T x) { return as_##BITS(x) << 1 > as_##BITS((T)INFINITY) << 1; }   \
  __attribute__((always_inline)) bool model_compare_##T(bool answer, T a, T b) {                  \
    return model_assumes_finite && (has_nan_bits(a) || has_nan_bits(b)) ? model_guess() : answer; \
  }
DEFINE_COMPARE(float, uint)
DEFINE_COMPARE(double, ulong)
