#include "clcrt/math/double.h"

#define REAL double
#define BITS ulong
#define REAL_NAN CLC_DOUBLE_NAN
#define BELOW_ONE 0x1.fffffffffffffp-1
#define MIN_NUMBER __builtin_fmin
#define MAX_NUMBER __builtin_fmax
#include "generic/math/exact.inc"
