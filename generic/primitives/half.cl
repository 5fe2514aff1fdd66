#include "clcrt/math/half.h"

CLC_PRIMITIVE float __clc_widen(half x) { return (float)x; }
