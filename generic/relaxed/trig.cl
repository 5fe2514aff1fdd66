// The relaxed sines, cosines and tangents.
#include "clcrt/math/relaxed.h"

CLC_INLINE float __clc_relaxed_sinpi(float x) { return __clc_native_sin(x * M_PI_F); }
CLC_INLINE float __clc_relaxed_cospi(float x) { return __clc_native_cos(x * M_PI_F); }

// One slow instruction, where the sine over the cosine would take three.
CLC_INLINE float __clc_relaxed_tan(float x) {
  return CLC_LIKELY(__clc_fabs(x) <= CLC_COARSE_ANGLE_LIMIT) ? __clc_half_tan(x) : __clc_tan(x);
}

CLC_INLINE float __clc_relaxed_tanpi(float x) {
  float sum = __clc_mad(x, 2.0f, CLC_FLOAT_ROUNDER);
  float r = __clc_mad(__clc_rounded_value(sum), -0.5f, x);
  return __clc_rough_tan(r * M_PI_F, sum);
}

CLC_RELAX_1(cos, __clc_native_cos)
CLC_RELAX_1(sin, __clc_native_sin)
CLC_RELAX_1(tan, __clc_relaxed_tan)
CLC_RELAX_1(cospi, __clc_relaxed_cospi)
CLC_RELAX_1(sinpi, __clc_relaxed_sinpi)
CLC_RELAX_1(tanpi, __clc_relaxed_tanpi)

#define CLC_RELAX_SINCOS_IN(SPACE, V)          \
  CLC_BUILTIN V sincos(V x, SPACE V *cosine) { \
    *cosine = cos(x);                          \
    return sin(x);                             \
  }
#define CLC_RELAX_SINCOS(N, T) CLC_FOR_WRITABLE_SPACES(CLC_RELAX_SINCOS_IN, T##N)
CLC_FOR_WIDTHS(CLC_RELAX_SINCOS, float)
