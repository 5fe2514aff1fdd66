// Reading a texture. The hardware addresses, filters, converts, and puts the channels in order.
#pragma once

#include "clcrt/convert.h"
#include "clcrt/primitives/float.h"
#include "clcrt/primitives/integer.h"
#include "ptx/image/samplers.h"

#define CLC_PTX_TEX(NAME, TYPE, LEVEL, GEOMETRY, COORDINATES)                                    \
  __asm__(NAME GEOMETRY ".v4.u32." TYPE " {%0, %1, %2, %3}, [%[image], %[sampler], " COORDINATES \
                        "]" LEVEL ";"                                                            \
          : "=r"(texel.x), "=r"(texel.y), "=r"(texel.z), "=r"(texel.w)                           \
          : [sampler] "l"(sampler), CLC_PTX_OPERANDS)
// To name level 0 spares the hardware an operand.
#define CLC_PTX_TEX_AT_FLOATS(...) CLC_PTX_TEX("tex.level.", "f32", ", 0f00000000", __VA_ARGS__)
#define CLC_PTX_TEX_AT_INTEGERS(...) CLC_PTX_TEX("tex.", "s32", "", __VA_ARGS__)

// The hardware holds a layer below the array's size, but takes it as an unsigned integer.
CLC_INLINE uint4 __clc_with_layer(__clc_shape shape, uint4 at, uint layer) {
  if (shape == CLC_1D_ARRAY)
    at.y = layer;
  if (shape == CLC_2D_ARRAY)
    at.z = layer;
  return at;
}

CLC_INLINE uint4 __clc_sample_uint4(__clc_shape shape, __clc_image image, __clc_sampler sampler,
                                    float4 position) {
  float layer = __clc_rint(shape == CLC_1D_ARRAY ? position.y : position.z);
  uint4 at = __clc_with_layer(shape, as_uint4(position), __clc_saturated_uint(layer));
  uint4 texel;
  CLC_PTX_BY_SHAPE(shape, CLC_PTX_TEX_AT_FLOATS)
  return texel;
}

CLC_INLINE uint4 __clc_fetch(__clc_shape shape, __clc_image image, __clc_sampler sampler,
                             int4 index) {
  int layer = __clc_greater(shape == CLC_1D_ARRAY ? index.y : index.z, 0);
  uint4 at = __clc_with_layer(shape, as_uint4(index), layer);
  uint4 texel;
  CLC_PTX_BY_SHAPE(shape, CLC_PTX_TEX_AT_INTEGERS)
  return texel;
}

// A fetch is faster, but in one dimension it ignores a sampler that is not a literal, and in an
// array it takes a layer beyond the last for the border. Floats hold every integer inside an image.
CLC_INLINE uint4 __clc_sample_uint4(__clc_shape shape, __clc_image image, __clc_sampler sampler,
                                    int4 at) {
  if (shape == CLC_2D || shape == CLC_3D)
    return __clc_fetch(shape, image, sampler, at);
  return __clc_sample_uint4(shape, image, sampler, __builtin_convertvector(at, float4));
}

// PTX wants a sampler even here, and reads a buffer as it does any other line of texels.
CLC_INLINE uint4 __clc_read_texture(__clc_shape shape, __clc_image image, int4 at) {
  return __clc_fetch(shape == CLC_1D_BUFFER ? CLC_1D : shape, image,
                     __clc_literal_sampler(CLK_ADDRESS_NONE), at);
}
