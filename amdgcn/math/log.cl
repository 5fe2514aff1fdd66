// The log2 instruction is good to 1 ulp even near 1, so the logarithms need no polynomial.
#include "clcrt/math/float_log.h"
#include "clcrt/primitives/hardware.h"

// Worst log2(0x1.27e4eep-1f): 1.00 ulp, bound 3.
CLC_FUNCTION float __clc_log2(float x) {
  bool is_tiny = x < FLT_MIN;
  return __clc_hardware_log2(is_tiny ? x * 0x1p24f : x) - (is_tiny ? 24.0f : 0.0f);
}

// Worst log(0x1.1f57a4p+0f): 1.92 ulp, bound 3.
CLC_FUNCTION float __clc_log(float x) { return __clc_log2(x) * M_LN2_F; }

// Only log2(m) is approximate, and its error is too small to spoil a power of ten.
// Worst log10(0x1.800db4p-1f): 2.43 ulp, bound 3.
CLC_FUNCTION float __clc_log10(float x) {
  int exponent;
  float m = __clc_frexp(x, &exponent);
  bool is_low = m < M_SQRT1_2_F;
  float k = (float)(exponent - is_low);
  float log2_of_m = __clc_hardware_log2(is_low ? m + m : m);
  float tail =
      __clc_mad(log2_of_m, CLC_FLOAT_LOG10_2_HI + CLC_FLOAT_LOG10_2_LO, k * CLC_FLOAT_LOG10_2_LO);
  return __clc_mad(k, CLC_FLOAT_LOG10_2_HI, tail);
}
