// The double primitives of the model, over double_arithmetic.c.
#include "clcrt/primitives/double.h"

extern global int model_mad_is_fused;
extern global int model_has_fma;

double model_rcp_estimate(double x);
double model_rsqrt_estimate(double x);

CLC_PRIMITIVE double __clc_mad(double a, double b, double c) {
  return model_mad_is_fused ? __builtin_fma(a, b, c) : a * b + c;
}

// Code that reaches the instruction against the hook's answer fails its test.
CLC_PRIMITIVE double __clc_fused_mad(double a, double b, double c) {
  return model_has_fma ? __builtin_fma(a, b, c) : NAN;
}

CLC_PRIMITIVE double __clc_rcp_estimate(double x) { return model_rcp_estimate(x); }
CLC_PRIMITIVE double __clc_rsqrt_estimate(double x) { return model_rsqrt_estimate(x); }

// Some drivers return the NaN and some the number.
CLC_PRIMITIVE double __clc_lesser(double x, double y) {
  if (x != x || y != y)
    return model_mad_is_fused ? x : y;
  return x < y ? x : y;
}

CLC_PRIMITIVE double __clc_greater(double x, double y) { return -__clc_lesser(-x, -y); }
