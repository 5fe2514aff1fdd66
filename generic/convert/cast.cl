// Plain casts to a floating-point type, as primitives, so that a target can replace them.
#include "clcrt/convert.h"

#define CLC_DEFINE_CAST(R, X) \
  CLC_PRIMITIVE R __clc_cast_##R(X x) { return (R)x; }
#define CLC_DEFINE_CASTS(N, X, S, U) \
  CLC_DEFINE_CAST(half, X) CLC_DEFINE_CAST(float, X) CLC_DEFINE_CAST(double, X)
CLC_FOR_ANY_TYPE(CLC_FOR_SCALAR, CLC_DEFINE_CASTS)
