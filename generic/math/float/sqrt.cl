// The square root primitives, extended to subnormals.
#include "clcrt/math/float.h"

CLC_FUNCTION float __clc_rounded_sqrt(float x) { return __builtin_sqrtf(x); }

CLC_FUNCTION float __clc_sqrt(float x) {
  if (__clc_runtime_rounds_sqrt32())
    return __clc_rounded_sqrt(x);
  bool is_tiny = __clc_needs_scaling(x);
  float root = __clc_approx_sqrt(is_tiny ? x * 0x1p24f : x);
  return is_tiny ? root * 0x1p-12f : root;
}

// Worst rsqrt(0x1.2c45e8p-2f): 1.60 ulp, bound 2.
CLC_FUNCTION float __clc_rsqrt(float x) {
  bool is_tiny = __clc_needs_scaling(x);
  float inverse_root = __clc_approx_rsqrt(is_tiny ? x * 0x1p24f : x);
  return is_tiny ? inverse_root * 0x1p12f : inverse_root;
}

CLC_EXPORT_1(float, sqrt, float)
CLC_EXPORT_1(float, rsqrt, float)
