// max, min and clamp, by fmax and fmin, which are single instructions on a GPU.
#include "clcrt/math/double.h"
#include "clcrt/math/half.h"

#define CLC_CLAMP_TO_SCALARS(N, T)                     \
  CLC_BUILTIN T##N clamp(T##N x, T low, T high) {      \
    CLC_COMPONENTS(T, N, __clc_clamp(x[i], low, high)) \
  }

#define CLC_LIMITS(T)                                                                           \
  CLC_INLINE T __clc_max(T x, T y) { return __clc_fmax(x, y); }                                 \
  CLC_INLINE T __clc_min(T x, T y) { return __clc_fmin(x, y); }                                 \
  CLC_INLINE T __clc_clamp(T x, T low, T high) { return __clc_fmin(__clc_fmax(x, low), high); } \
  CLC_EXPORT_2(T, max, T, T)                                                                    \
  CLC_EXPORT_2(T, min, T, T)                                                                    \
  CLC_EXPORT_3(T, clamp, T, T, T)                                                               \
  CLC_EXPORT_VECTOR_SCALAR(T, max, T, T)                                                        \
  CLC_EXPORT_VECTOR_SCALAR(T, min, T, T)                                                        \
  CLC_FOR_VECTOR_WIDTHS(CLC_CLAMP_TO_SCALARS, T)

CLC_LIMITS(half)
CLC_LIMITS(float)
CLC_LIMITS(double)
