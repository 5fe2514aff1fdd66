// step and smoothstep.
#include "forms.h"

#define CLC_STEPS(V, EDGE)                                              \
  CLC_BUILTIN V step(EDGE edge, V x) { return x < edge ? (V)0 : (V)1; } \
  CLC_BUILTIN V smoothstep(EDGE start, EDGE end, V x) {                 \
    V t = ((x > start ? x : (V)start) - start) / (end - start);         \
    t = t < (V)1 ? t : (V)1;                                            \
    return t * t * ((V)3 - (t + t));                                    \
  }
CLC_FOR_MIXED_FORMS(CLC_STEPS)
