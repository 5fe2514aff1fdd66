// What a file of the relaxed flavour includes.
//
// The flavour replaces the public float builtins, and never __clc_<name>. The functions that the
// specification does not relax, half ones among them, therefore still call the full forms.
// Arguments and results are finite, subnormals may be flushed, and a zero may have either sign.
#pragma once

#include "clcrt/math/tiers.h"

// These make SCALAR the builtin NAME, at every width.
#define CLC_RELAX_1(NAME, SCALAR)                       \
  CLC_BUILTIN float NAME(float x) { return SCALAR(x); } \
  CLC_FOR_VECTOR_WIDTHS(CLC_RELAX_VECTOR_1, NAME, SCALAR)
#define CLC_RELAX_2(NAME, SCALAR, Y)                            \
  CLC_BUILTIN float NAME(float x, Y y) { return SCALAR(x, y); } \
  CLC_FOR_VECTOR_WIDTHS(CLC_RELAX_VECTOR_2, NAME, SCALAR, Y)

#define CLC_RELAX_VECTOR_1(N, NAME, SCALAR) \
  CLC_BUILTIN float##N NAME(float##N x) { CLC_COMPONENTS(float, N, SCALAR(x[i])) }
#define CLC_RELAX_VECTOR_2(N, NAME, SCALAR, Y) \
  CLC_BUILTIN float##N NAME(float##N x, Y##N y) { CLC_COMPONENTS(float, N, SCALAR(x[i], y[i])) }

// An odd function's value: far, unless x is so small that far has cancelled, and x itself is
// nearer.
CLC_INLINE float __clc_unless_tiny(float x, float far) { return __clc_fabs(x) < 0x1p-7f ? x : far; }
