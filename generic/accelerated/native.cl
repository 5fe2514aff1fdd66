// The native_ functions that are bare instructions.
#include "clcrt/math/tiers.h"
#include "clcrt/primitives/hardware.h"

CLC_FUNCTION float __clc_native_cos(float x) { return __clc_hardware_cos(x); }
CLC_FUNCTION float __clc_native_exp2(float x) { return __clc_hardware_exp2(x); }
CLC_FUNCTION float __clc_native_log2(float x) { return __clc_hardware_log2(x); }
CLC_FUNCTION float __clc_native_sin(float x) { return __clc_hardware_sin(x); }
