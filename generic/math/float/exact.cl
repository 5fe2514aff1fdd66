#include "clcrt/math/float.h"

#define REAL float
#define BITS uint
#define REAL_NAN CLC_FLOAT_NAN
#define BELOW_ONE 0x1.fffffep-1f
#define MIN_NUMBER __builtin_fminf
#define MAX_NUMBER __builtin_fmaxf
CLC_INLINE float __clc_kept_below_one(float x) { return __clc_at_most(x, BELOW_ONE); }
#include "generic/math/exact.inc"
