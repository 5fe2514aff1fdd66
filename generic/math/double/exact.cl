#include "clcrt/math/double.h"

#define REAL double
#define BITS ulong
#define REAL_NAN CLC_DOUBLE_NAN
#define BELOW_ONE 0x1.fffffffffffffp-1
#define MIN_NUMBER __builtin_fmin
#define MAX_NUMBER __builtin_fmax
CLC_INLINE double __clc_kept_below_one(double x) { return x == 1 ? BELOW_ONE : x; }
#include "generic/math/exact.inc"
