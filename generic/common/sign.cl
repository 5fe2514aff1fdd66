// A zero keeps its sign, and NaN gives +0.
#include "clcrt/math/double.h"
#include "clcrt/math/half.h"

#define CLC_SIGN(T)                                                                             \
  CLC_INLINE T __clc_sign(T x) { return x == x ? __clc_copysign(x != 0 ? (T)1 : (T)0, x) : 0; } \
  CLC_EXPORT_1(T, sign, T)
CLC_SIGN(half)
CLC_SIGN(float)
CLC_SIGN(double)
