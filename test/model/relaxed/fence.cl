// Fences in SSE registers.
#include "clcrt/primitives/fence.h"

CLC_DEFINE_FENCE(float, "x")
CLC_DEFINE_FENCE(double, "x")
