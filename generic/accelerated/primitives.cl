// Where a GPU has exp2 and log2 instructions, they stand in for the portable polynomials.
#include "clcrt/primitives/float.h"
#include "clcrt/primitives/hardware.h"

CLC_PRIMITIVE float __clc_exp2_reduced(float x) { return __clc_hardware_exp2(x); }
CLC_PRIMITIVE float __clc_exp2_normal(float x) { return __clc_hardware_exp2(x); }
CLC_PRIMITIVE float __clc_log2_large(float x) { return __clc_hardware_log2(x); }
