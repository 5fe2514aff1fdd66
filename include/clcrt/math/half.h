// What a file of half math includes: float math, and the functions that other folders use.
#pragma once

#include "clcrt/math/float.h"

// (float)x, in a form that keeps a subnormal x through all that follows.
CLC_PRIMITIVE float __clc_widen(half x);

CLC_FUNCTION half __clc_fmax(half x, half y);
CLC_FUNCTION half __clc_fmin(half x, half y);
CLC_FUNCTION half __clc_fma(half a, half b, half c);
