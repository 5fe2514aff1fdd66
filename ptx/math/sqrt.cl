// PTX has a correctly rounded square root, which kernels built with
// -cl-fp32-correctly-rounded-divide-sqrt count on.
#include "clcrt/math/float.h"

CLC_FUNCTION float __clc_sqrt(float x) { return __builtin_sqrtf(x); }
