// Fences in vector registers.
#include "clcrt/primitives/fence.h"

CLC_DEFINE_FENCE(float, "v")
CLC_DEFINE_FENCE(double, "v")
