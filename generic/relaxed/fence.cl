// Where LLVM is the last compiler, a fence after a product is enough.
#include "clcrt/primitives/fence.h"

CLC_PRIMITIVE float __clc_fenced_product(float a, float b) { return __clc_fence(a * b); }
CLC_PRIMITIVE double __clc_fenced_product(double a, double b) { return __clc_fence(a * b); }
