// Steps of the float functions that the exp2 and log2 instructions do in fewer operations.
#include "clcrt/math/float_log.h"
#include "clcrt/primitives/hardware.h"

// Worst exp2(-0x1.be2b16p-13f): 2.10 ulp, bound 3.
CLC_FUNCTION float __clc_exp2(float x) {
  // The instruction flushes a subnormal result.
  bool is_tiny = __clc_keeps_subnormals() & (x < -126.0f);
  float power = __clc_hardware_exp2(is_tiny ? x + 24.0f : x);
  return is_tiny ? power * 0x1p-24f : power;
}

CLC_PRIMITIVE float __clc_log_edges(float x, float result) {
  float rough = __clc_hardware_log2(x);
  return __clc_is_finite(rough) ? result : rough;
}

CLC_PRIMITIVE float __clc_cbrt_seed(float a) {
  return __clc_hardware_exp2(__clc_hardware_log2(a) * (-2.0f / 3));
}
