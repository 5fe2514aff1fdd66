// Scalars cut to an integer type. A cast is undefined out of range, so only values inside meet it.
#include "clcrt/convert.h"

// The greatest R converts to X exactly or rounds up, so all below that limit are in range.
#define CLC_SATURATED(R, X)                                                                        \
  CLC_FUNCTION R __clc_saturated_##R(X x) {                                                        \
    R inside = x > (X)CLC_MIN_OF(R) && x < (X)CLC_MAX_OF(R) ? (R)x : 0;                            \
    return x >= (X)CLC_MAX_OF(R) ? CLC_MAX_OF(R) : x <= (X)CLC_MIN_OF(R) ? CLC_MIN_OF(R) : inside; \
  }
CLC_SATURATED(int, float)
CLC_SATURATED(uint, float)
CLC_SATURATED(long, float)
CLC_SATURATED(ulong, float)
CLC_SATURATED(int, double)
CLC_SATURATED(uint, double)
CLC_SATURATED(long, double)
CLC_SATURATED(ulong, double)
