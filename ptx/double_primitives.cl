// The double primitives that are instructions in PTX.
#include "clcrt/math/double_format.h"

// Given shifts or vectors, LLVM would widen the work on one word to 64 bits.
CLC_PRIMITIVE int __clc_high_word(double x) { return __nvvm_d2i_hi(x); }
CLC_PRIMITIVE uint __clc_low_word(double x) { return (uint)__nvvm_d2i_lo(x); }
CLC_PRIMITIVE double __clc_from_words(int high, uint low) {
  return __nvvm_lohi_i2d((int)low, high);
}

// High words are ordered as floats are, and a comparison of floats drops the sign for free. LLVM
// must not see it: from 2^1017 the word is a NaN, which -cl-finite-math-only lets it disregard.
CLC_PRIMITIVE bool __clc_is_below(double x, double limit) {
  int is_below;
  __asm__("{ .reg .pred below; .reg .f32 size; abs.f32 size, %1;"
          " setp.lt.f32 below, size, %2; selp.b32 %0, 1, 0, below; }"
          : "=r"(is_below)
          : "r"(__clc_high_word(x)), "r"(CLC_HIGH_WORD(limit)));
  return is_below;
}

// These read only the high word. On an H100 both are within 2^-19.9.
CLC_PRIMITIVE double __clc_rcp_estimate(double x) { return __nvvm_rcp_approx_ftz_d(x); }
CLC_PRIMITIVE double __clc_rsqrt_estimate(double x) {
  // LLVM 15 has no builtin for it.
  double estimate;
  __asm__("rsqrt.approx.ftz.f64 %0, %1;" : "=d"(estimate) : "d"(x));
  return estimate;
}

// LLVM makes a test and two selects of its own copysign.
CLC_PRIMITIVE double __clc_copysign(double magnitude, double sign) {
  double result;
  __asm__("copysign.f64 %0, %1, %2;" : "=d"(result) : "d"(sign), "d"(magnitude));
  return result;
}
