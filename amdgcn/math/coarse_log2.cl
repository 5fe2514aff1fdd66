// The log2 instruction is good to 1 ulp even near 1.
#include "clcrt/math/tiers.h"

CLC_FUNCTION float __clc_half_log2(float x) { return __clc_native_log2(x); }
