// degrees and radians. The constant and the product are each rounded once: 1.5 ulp at most.
#include "forms.h"

#define CLC_ANGLES(V, T)                                             \
  CLC_BUILTIN V degrees(V angle) { return angle * (T)(180 / M_PI); } \
  CLC_BUILTIN V radians(V angle) { return angle * (T)(M_PI / 180); }
CLC_FOR_REAL_TYPES(CLC_ANGLES)
