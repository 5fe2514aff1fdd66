#include "forms.h"

#define CLC_MIX(V, WEIGHT)                                        \
  CLC_BUILTIN V mix(V x, V y, WEIGHT weight) {                    \
    _Pragma("OPENCL FP_CONTRACT ON") return x + (y - x) * weight; \
  }
CLC_FOR_MIXED_FORMS(CLC_MIX)
