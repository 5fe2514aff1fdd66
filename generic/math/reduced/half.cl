#include "clcrt/math/float.h"

CLC_FUNCTION float __clc_half_sqrt(float x) { return __clc_approx_sqrt(x); }
CLC_FUNCTION float __clc_half_rsqrt(float x) { return __clc_approx_rsqrt(x); }

CLC_EXPORT_1(float, half_sqrt, float)
CLC_EXPORT_1(float, half_rsqrt, float)
