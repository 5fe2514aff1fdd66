// The float primitives of the model, over arithmetic.c.
#include "clcrt/hooks.h"
#include "clcrt/primitives/float.h"
#include "clcrt/primitives/hardware.h"

extern global int model_mad_is_fused;
extern global int model_has_fma;

float model_rcp(float x);
float model_sqrt(float x);
float model_rsqrt(float x);
float model_exp2(float x);
float model_log2(float x);
float model_sin(float x);
float model_cos(float x);

CLC_HOOK bool __clc_runtime_has_hw_fma32(void) { return model_has_fma; }

CLC_PRIMITIVE float __clc_mad(float a, float b, float c) {
  return model_mad_is_fused ? __builtin_fmaf(a, b, c) : a * b + c;
}

// Code that reaches the instruction against the hook's answer fails its test.
CLC_PRIMITIVE float __clc_fused_mad(float a, float b, float c) {
  return model_has_fma ? __builtin_fmaf(a, b, c) : NAN;
}

CLC_PRIMITIVE float __clc_approx_rcp(float x) { return model_rcp(x); }
CLC_PRIMITIVE float __clc_approx_sqrt(float x) { return model_sqrt(x); }
CLC_PRIMITIVE float __clc_approx_rsqrt(float x) { return model_rsqrt(x); }
CLC_PRIMITIVE float __clc_hardware_exp2(float x) { return model_exp2(x); }
CLC_PRIMITIVE float __clc_hardware_log2(float x) { return model_log2(x); }
CLC_PRIMITIVE float __clc_hardware_sin(float x) { return model_sin(x); }
CLC_PRIMITIVE float __clc_hardware_cos(float x) { return model_cos(x); }
CLC_PRIMITIVE float __clc_hardware_saturate(float x) { return x > 1 ? 1 : x > 0 ? x : 0; }

// Some drivers return the NaN and some the number.
CLC_PRIMITIVE float __clc_lesser(float x, float y) {
  if (x != x || y != y)
    return model_mad_is_fused ? x : y;
  return x < y ? x : y;
}

CLC_PRIMITIVE float __clc_greater(float x, float y) { return -__clc_lesser(-x, -y); }
