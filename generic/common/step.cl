// step and smoothstep.
#include "clcrt/primitives/double.h"
#include "forms.h"

// A driver's own division will do, except in double.
#define CLC_BARE_DIVISION(N, T) \
  CLC_INLINE T##N __clc_divide(T##N a, T##N b) { return a / b; }
#define CLC_DIVISION_BY_COMPONENTS(N, T) \
  CLC_STATIC T##N __clc_divide(T##N a, T##N b) { CLC_COMPONENTS(T, N, __clc_divide(a[i], b[i])) }
CLC_FOR_WIDTHS(CLC_BARE_DIVISION, half)
CLC_FOR_WIDTHS(CLC_BARE_DIVISION, float)
CLC_FOR_VECTOR_WIDTHS(CLC_DIVISION_BY_COMPONENTS, double)

#pragma OPENCL FP_CONTRACT ON

// The cubic is so flat at 1 that a quotient just short of 1 gives it. So x must be compared with
// the end only where the width may have overflowed or vanished.
#define CLC_IS_MODERATE(EDGE, width) ((width) > (EDGE)0x1p-14f && (width) < (EDGE)0x1p14f)
#define CLC_STEPS(V, EDGE)                                                                \
  CLC_BUILTIN V step(EDGE edge, V x) { return x < edge ? (V)0 : (V)1; }                   \
  CLC_BUILTIN V smoothstep(EDGE start, EDGE end, V x) {                                   \
    EDGE width = end - start;                                                             \
    V t = __clc_divide(x - start, (V)width);                                              \
    V ended = x < end ? t : (V)1;                                                         \
    V capped = t < (V)1 ? t : (V)1;                                                       \
    t = CLC_IS_CONSTANT(width) ? (CLC_IS_MODERATE(EDGE, width) ? capped : ended) : ended; \
    t = t > (V)0 ? t : (V)0;                                                              \
    return t * t * ((V)3 - (V)2 * t);                                                     \
  }
CLC_FOR_MIXED_FORMS(CLC_STEPS)

#pragma OPENCL FP_CONTRACT OFF
