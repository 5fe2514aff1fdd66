// Mesa calls the exported fma in place of the instruction when the driver has none, so reaching
// the instruction from here, even behind the hook, would recurse.
#include "clcrt/math/float.h"

CLC_FUNCTION float __clc_fma(float a, float b, float c) { return __clc_software_fma(a, b, c); }
