// From a builtin's coordinates to those that the hardware samples at.
#pragma once

#include "amdgcn/hsa/image/descriptors.h"
#include "clcrt/primitives/float.h"

// The hardware rounds a coordinate to 1/256 of a texel before it picks the nearest, where OpenCL
// rounds down. So the coordinate moves to its texel's corner first.
CLC_INLINE float __clc_snapped(float at, __clc_image image, __clc_sampler sampler,
                               __clc_property extent) {
  float scale = sampler->x & CLC_UNNORMALIZED ? 1 : (uint)__clc_query(CLC_read_only, image, extent);
  float corner = __clc_floor(at * scale) * __clc_approx_rcp(scale);
  return sampler->z & CLC_LINEAR_WHEN_MAGNIFIED ? at : corner;
}

CLC_INLINE float4 __clc_in_whole_layer(__clc_shape shape, float4 at) {
  if (shape == CLC_1D_ARRAY)
    at.y = __clc_rint(at.y);
  if (shape == CLC_2D_ARRAY)
    at.z = __clc_rint(at.z);
  return at;
}

CLC_INLINE float4 __clc_position(__clc_shape shape, __clc_image image, __clc_sampler sampler,
                                 float4 at) {
  at.x = __clc_snapped(at.x, image, sampler, CLC_WIDTH);
  if (shape != CLC_1D_ARRAY)
    at.y = __clc_snapped(at.y, image, sampler, CLC_HEIGHT);
  if (shape == CLC_3D)
    at.z = __clc_snapped(at.z, image, sampler, CLC_DEPTH);
  return __clc_in_whole_layer(shape, at);
}

// An integer is a corner already.
CLC_INLINE float4 __clc_position(__clc_shape shape, __clc_image image, __clc_sampler sampler,
                                 int4 at) {
  (void)shape, (void)image, (void)sampler;
  return __builtin_convertvector(at, float4);
}
