#include "clcrt/math/half.h"

// Every GPU that has half arithmetic, from gfx8 on, has this instruction.
CLC_PRIMITIVE half __clc_fma(half a, half b, half c) { return __builtin_fmaf16(a, b, c); }
