// dot and cross.
#include "vectors.h"

CLC_BUILTIN half dot(half p, half q) { return p * q; }
CLC_BUILTIN float dot(float p, float q) { return p * q; }
CLC_BUILTIN double dot(double p, double q) { return p * q; }

#define CLC_DOT(N)                                                          \
  CLC_BUILTIN half dot(half##N p, half##N q) {                              \
    return (half)__clc_dot(__clc_widen(p), __clc_widen(q));                 \
  }                                                                         \
  CLC_BUILTIN float dot(float##N p, float##N q) { return __clc_dot(p, q); } \
  CLC_BUILTIN double dot(double##N p, double##N q) { return __clc_dot(p, q); }
CLC_FOR_SHORT_VECTORS(CLC_DOT)

// Neither product is fused, so that cross(p, p) is zero and cross(q, p) is -cross(p, q).
CLC_INLINE float3 __clc_cross(float3 p, float3 q) { return p.yzx * q.zxy - p.zxy * q.yzx; }
CLC_INLINE double3 __clc_cross(double3 p, double3 q) { return p.yzx * q.zxy - p.zxy * q.yzx; }
CLC_INLINE half3 __clc_cross(half3 p, half3 q) {
  return __clc_narrow(__clc_cross(__clc_widen(p), __clc_widen(q)));
}

#define CLC_CROSS(T)                                                   \
  CLC_BUILTIN T##3 cross(T##3 p, T##3 q) { return __clc_cross(p, q); } \
  CLC_BUILTIN T##4 cross(T##4 p, T##4 q) { return (T##4)(__clc_cross(p.xyz, q.xyz), (T)0); }
CLC_CROSS(half)
CLC_CROSS(float)
CLC_CROSS(double)
