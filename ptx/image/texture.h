// Reading a texture. The hardware addresses, filters, converts, and puts the channels in order.
#pragma once

#include "clcrt/convert.h"
#include "clcrt/primitives/float.h"
#include "clcrt/primitives/integer.h"
#include "ptx/image/samplers.h"

#define CLC_PTX_TEX_AS(TYPE, GEOMETRY, COORDINATES)                                                \
  __asm__("tex." GEOMETRY ".v4.u32." TYPE " {%0, %1, %2, %3}, [%[image], %[sampler], " COORDINATES \
          "];"                                                                                     \
          : "=r"(texel.x), "=r"(texel.y), "=r"(texel.z), "=r"(texel.w)                             \
          : [sampler] "l"(sampler), CLC_PTX_OPERANDS)
#define CLC_PTX_TEX(...) CLC_PTX_TEX_AS("f32", __VA_ARGS__)

// The hardware holds a layer below the array's size, but takes it as unsigned.
CLC_INLINE uint4 __clc_tex(__clc_shape shape, __clc_image image, __clc_sampler sampler,
                           float4 position, uint layer) {
  uint4 at = as_uint4(position);
  if (shape == CLC_1D_ARRAY)
    at.y = layer;
  if (shape == CLC_2D_ARRAY)
    at.z = layer;
  uint4 texel;
  CLC_PTX_BY_SHAPE(shape, CLC_PTX_TEX)
  return texel;
}

CLC_INLINE uint4 __clc_sample_uint4(__clc_shape shape, __clc_image image, __clc_sampler sampler,
                                    float4 at) {
  uint layer = __clc_saturated_uint(__clc_rint(shape == CLC_1D_ARRAY ? at.y : at.z));
  return __clc_tex(shape, image, sampler, at, layer);
}

// The hardware samples at floats only. Those hold every integer inside an image.
CLC_INLINE uint4 __clc_sample_uint4(__clc_shape shape, __clc_image image, __clc_sampler sampler,
                                    int4 at) {
  uint layer = __clc_greater(shape == CLC_1D_ARRAY ? at.y : at.z, 0);
  return __clc_tex(shape, image, sampler, __builtin_convertvector(at, float4), layer);
}

// PTX wants a sampler even here. A buffer may be too long for floats, and is read by its index.
CLC_INLINE uint4 __clc_read_texture(__clc_shape shape, __clc_image image, int4 at) {
  __clc_sampler sampler = __clc_literal_sampler(CLK_ADDRESS_NONE);
  if (shape != CLC_1D_BUFFER)
    return __clc_sample_uint4(shape, image, sampler, at);
  uint4 texel;
  CLC_PTX_TEX_AS("s32", "1d", "{%[x]}");
  return texel;
}
