// What a file of half math includes: float math, and the functions that other folders use.
#pragma once

#include "clcrt/math/float.h"

CLC_FUNCTION half __clc_fmax(half x, half y);
CLC_FUNCTION half __clc_fmin(half x, half y);
CLC_FUNCTION half __clc_fma(half a, half b, half c);
