// Values hide in SSE registers.
#include "clcrt/primitives/opaque.h"

CLC_DEFINE_OPAQUE(float, "x")
CLC_DEFINE_OPAQUE(double, "x")
CLC_DEFINE_UNFUSED_PRODUCT(float)
CLC_DEFINE_UNFUSED_PRODUCT(double)
