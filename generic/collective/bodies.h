// The steps of each fold, which the builtins of all types and scopes share. The usual set of lanes
// gets a copy of its own, in which the search for partners folds away.
#pragma once

#include "generic/collective/fold.h"

#define CLC_FOLD_BODIES(T, OP)                                                             \
  CLC_STATIC __attribute__((unused)) T __clc_reduce_##OP(ulong lanes, T x, uint cluster) { \
    if (lanes == __clc_full_width())                                                       \
      return __clc_reduce(CLC_FOLD_##OP, __clc_full_width(), x, cluster);                  \
    return __clc_reduce(CLC_FOLD_##OP, lanes, x, cluster);                                 \
  }                                                                                        \
  CLC_STATIC __attribute__((unused)) T __clc_scan_##OP(ulong lanes, T x) {                 \
    if (lanes == __clc_full_width())                                                       \
      return __clc_scan(CLC_FOLD_##OP, __clc_full_width(), x);                             \
    return __clc_scan(CLC_FOLD_##OP, lanes, x);                                            \
  }
#define CLC_INTEGER_BODIES(OP) \
  CLC_FOLD_BODIES(int, OP)     \
  CLC_FOLD_BODIES(uint, OP) CLC_FOLD_BODIES(long, OP) CLC_FOLD_BODIES(ulong, OP)
#define CLC_NUMBER_BODIES(OP) \
  CLC_INTEGER_BODIES(OP) CLC_FOLD_BODIES(float, OP) CLC_FOLD_BODIES(double, OP)

CLC_NUMBER_BODIES(add)
CLC_NUMBER_BODIES(mul)
CLC_NUMBER_BODIES(min)
CLC_NUMBER_BODIES(max)
CLC_INTEGER_BODIES(and)
CLC_INTEGER_BODIES(or)
CLC_INTEGER_BODIES(xor)
