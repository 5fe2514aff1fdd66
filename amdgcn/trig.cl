// The sine and cosine instructions. They take whole turns, and before gfx9 at most 256 of them;
// LLVM's generic intrinsics add just the scaling that the GPU needs.
#include "clcrt/primitives/hardware.h"

CLC_PRIMITIVE float __clc_hardware_sin(float x) { return __builtin_sinf(x); }
CLC_PRIMITIVE float __clc_hardware_cos(float x) { return __builtin_cosf(x); }
