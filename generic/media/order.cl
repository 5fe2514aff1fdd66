// The least, greatest and middle of three. The extension says nothing of NaN.
#include "clcrt/math/float.h"
#include "clcrt/media.h"
#include "clcrt/overloads.h"

#define CLC_OF_THREE(KIND_OF_MEDIAN, T, MIN, MAX)                                                 \
  CLC_INLINE T __clc_amd_min3(T x, T y, T z) { return MIN(MIN(x, y), z); }                        \
  CLC_INLINE T __clc_amd_max3(T x, T y, T z) { return MAX(MAX(x, y), z); }                        \
  KIND_OF_MEDIAN T __clc_amd_median3(T x, T y, T z) { return MAX(MIN(x, y), MIN(MAX(x, y), z)); } \
  CLC_EXPORT_3(T, amd_min3, T, T, T)                                                              \
  CLC_EXPORT_3(T, amd_max3, T, T, T)                                                              \
  CLC_EXPORT_3(T, amd_median3, T, T, T)
CLC_OF_THREE(CLC_INLINE, int, __builtin_elementwise_min, __builtin_elementwise_max)
CLC_OF_THREE(CLC_INLINE, uint, __builtin_elementwise_min, __builtin_elementwise_max)
CLC_OF_THREE(CLC_PRIMITIVE, float, __clc_fmin, __clc_fmax)
