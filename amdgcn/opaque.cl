// Values hide in vector registers.
#include "clcrt/primitives/opaque.h"

CLC_DEFINE_OPAQUE(float, "v")
CLC_DEFINE_OPAQUE(double, "v")
CLC_DEFINE_UNFUSED_PRODUCT(float)
CLC_DEFINE_UNFUSED_PRODUCT(double)
