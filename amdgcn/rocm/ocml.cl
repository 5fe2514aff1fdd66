// The functions that replace OCML's. Each has a bound within the error that OCML's manual states,
// and is no longer than OCML's on any GPU from gfx900 on. docs/rocm.md says why the others stay.
#include "amdgcn/rocm/ocml.h"

#define FLOAT_DOUBLE(SHAPE, NAME) SHAPE(NAME, float) SHAPE(NAME, double)
#define FLOAT_HALF(SHAPE, NAME) SHAPE(NAME, float) SHAPE(NAME, half)
#define ALL_TYPES(SHAPE, NAME) FLOAT_DOUBLE(SHAPE, NAME) SHAPE(NAME, half)

ALL_TYPES(CLC_OCML_X, cos)
ALL_TYPES(CLC_OCML_X, cospi)
ALL_TYPES(CLC_OCML_X, erf)
ALL_TYPES(CLC_OCML_X, erfc)
ALL_TYPES(CLC_OCML_X, expm1)
ALL_TYPES(CLC_OCML_X, sin)
ALL_TYPES(CLC_OCML_X, sinpi)
ALL_TYPES(CLC_OCML_X, tanh)
ALL_TYPES(CLC_OCML_X, tanpi)
ALL_TYPES(CLC_OCML_X, tgamma)

FLOAT_DOUBLE(CLC_OCML_X, acos)
FLOAT_DOUBLE(CLC_OCML_X, acosh)
FLOAT_DOUBLE(CLC_OCML_X, acospi)
FLOAT_DOUBLE(CLC_OCML_X, asin)
FLOAT_DOUBLE(CLC_OCML_X, asinh)
FLOAT_DOUBLE(CLC_OCML_X, atanh)
FLOAT_DOUBLE(CLC_OCML_X, cosh)
FLOAT_DOUBLE(CLC_OCML_X, log1p)
FLOAT_DOUBLE(CLC_OCML_X, sinh)
FLOAT_DOUBLE(CLC_OCML_X, tan)

FLOAT_HALF(CLC_OCML_X_Y, fmod)
FLOAT_HALF(CLC_OCML_X_Y, remainder)
FLOAT_HALF(CLC_OCML_X_Y_OUT, remquo)

CLC_OCML_X(log, float)
CLC_OCML_X_OUT(sincos, float, float)

CLC_OCML_X(asinpi, double)
CLC_OCML_X(atan, double)
CLC_OCML_X(atanpi, double)
CLC_OCML_X(log, double)
CLC_OCML_X(log2, double)
CLC_OCML_X(log10, double)
CLC_OCML_X_Y(atan2, double)
CLC_OCML_X_Y(atan2pi, double)
CLC_OCML_X_Y(pow, double)
CLC_OCML_X_Y(powr, double)
CLC_OCML_X_N(pown, double)
CLC_OCML_X_N(rootn, double)
CLC_OCML_X_OUT(sincos, double, double)

CLC_OCML_X(lgamma, half)
CLC_OCML_X_OUT(lgamma_r, half, int)
CLC_OCML_X_Y(pow, half)
