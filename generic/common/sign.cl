// A zero keeps its sign, and NaN gives +0. The product makes a true zero of a subnormal that the
// device took for one.
#include "forms.h"

#define CLC_SIGN(V, T)                                  \
  CLC_BUILTIN V sign(V x) {                             \
    V zero = x == (T)0 ? x * (T)0 : (V)0;               \
    return x > (T)0 ? (V)1 : x < (T)0 ? (V) - 1 : zero; \
  }
CLC_FOR_REAL_TYPES(CLC_SIGN)
