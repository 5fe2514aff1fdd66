// The builtins that are primitives, or instructions on every GPU that has doubles.
#include "clcrt/math/double.h"

// Mesa never asks the library for this one, so it is not in the SPIR-V modules.
CLC_FUNCTION double __clc_fma(double a, double b, double c) { return __builtin_fma(a, b, c); }

CLC_EXPORT_3(double, fma, double, double, double)
CLC_EXPORT_3(double, mad, double, double, double)
CLC_EXPORT_2(double, ldexp, double, int)
CLC_EXPORT_VECTOR_SCALAR(double, ldexp, double, int)
CLC_EXPORT_1_OUT(double, frexp, int)
