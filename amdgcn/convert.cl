// These instructions saturate and turn NaN into 0, which LLVM does not promise of a cast.
#include "clcrt/convert.h"

#define CLC_V_CVT(R, X, TYPES)                                 \
  CLC_FUNCTION R __clc_saturated_##R(X x) {                    \
    R result;                                                  \
    __asm__("v_cvt_" TYPES " %0, %1" : "=v"(result) : "v"(x)); \
    return result;                                             \
  }
CLC_V_CVT(int, float, "i32_f32")
CLC_V_CVT(uint, float, "u32_f32")
CLC_V_CVT(int, double, "i32_f64")
CLC_V_CVT(uint, double, "u32_f64")
