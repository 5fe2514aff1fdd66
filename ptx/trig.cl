// The sine and cosine instructions.
#include "clcrt/primitives/hardware.h"

CLC_PRIMITIVE float __clc_hardware_sin(float x) { return __nvvm_sin_approx_ftz_f(x); }
CLC_PRIMITIVE float __clc_hardware_cos(float x) { return __nvvm_cos_approx_ftz_f(x); }
