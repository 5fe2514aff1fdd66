// The image instructions, for float4 and for half4. Clang has no builtins for them before
// version 22.
#pragma once

#include "amdgcn/hsa/image/descriptors.h"

#define CLC_FIRST_1(x, y, z) x
#define CLC_FIRST_2(x, y, z) x, y
#define CLC_FIRST_3(x, y, z) x, y, z

// Expands MACRO(shape, LLVM's name for it, its share of three coordinates, ...) for each but
// buffers.
#define CLC_FOR_SHAPES(MACRO, ...)                       \
  MACRO(CLC_1D, 1d, CLC_FIRST_1, __VA_ARGS__)            \
  MACRO(CLC_1D_ARRAY, 1darray, CLC_FIRST_2, __VA_ARGS__) \
  MACRO(CLC_2D, 2d, CLC_FIRST_2, __VA_ARGS__)            \
  MACRO(CLC_2D_ARRAY, 2darray, CLC_FIRST_3, __VA_ARGS__) \
  MACRO(CLC_3D, 3d, CLC_FIRST_3, __VA_ARGS__)

// The last two arguments of each ask for no status word, and for the usual caching. sample.lz reads
// level 0, which needs no neighbouring work-items.
#define CLC_DECLARE(SHAPE, NAME, FIRST, T, TYPE)                                                   \
  T __clc_sample_##NAME##_##T(uint channels, FIRST(float, float, float), uint8, uint4, bool, uint, \
                              uint) __asm("llvm.amdgcn.image.sample.lz." #NAME "." TYPE ".f32");   \
  T __clc_load_##NAME##_##T(uint channels, FIRST(int, int, int), uint8, uint,                      \
                            uint) __asm("llvm.amdgcn.image.load." #NAME "." TYPE ".i32");          \
  void __clc_store_##NAME##_##T(T, uint channels, FIRST(int, int, int), uint8, uint,               \
                                uint) __asm("llvm.amdgcn.image.store." #NAME "." TYPE ".i32");

// LLVM drops the channels that a kernel does not use.
enum { CLC_RGBA = 0xf };

#define CLC_SAMPLE_CASE(SHAPE, NAME, FIRST, T)                                                     \
  case SHAPE:                                                                                      \
    return __clc_sample_##NAME##_##T(CLC_RGBA, FIRST(at.x, at.y, at.z), image->resource, *sampler, \
                                     false, 0, 0);
#define CLC_LOAD_CASE(SHAPE, NAME, FIRST, T) \
  case SHAPE:                                \
    return __clc_load_##NAME##_##T(CLC_RGBA, FIRST(at.x, at.y, at.z), image->resource, 0, 0);
#define CLC_STORE_CASE(SHAPE, NAME, FIRST, T)                                                  \
  case SHAPE:                                                                                  \
    __clc_store_##NAME##_##T(texel, CLC_RGBA, FIRST(at.x, at.y, at.z), image->resource, 0, 0); \
    break;

#define CLC_INSTRUCTIONS(T, TYPE)                                                                  \
  CLC_FOR_SHAPES(CLC_DECLARE, T, TYPE)                                                             \
  T __clc_load_buffer_##T(uint4, int index, int offset, int scalar_offset,                         \
                          uint) __asm("llvm.amdgcn.struct.buffer.load.format." TYPE);              \
  void __clc_store_buffer_##T(T, uint4, int index, int offset, int scalar_offset,                  \
                              uint) __asm("llvm.amdgcn.struct.buffer.store.format." TYPE);         \
                                                                                                   \
  CLC_INLINE T __clc_image_sample_##T(__clc_shape shape, __clc_image image, __clc_sampler sampler, \
                                      float4 at) {                                                 \
    switch (shape) {                                                                               \
      CLC_FOR_SHAPES(CLC_SAMPLE_CASE, T)                                                           \
    case CLC_1D_BUFFER:                                                                            \
      __builtin_unreachable();                                                                     \
    }                                                                                              \
  }                                                                                                \
  CLC_INLINE T __clc_image_load_##T(__clc_shape shape, __clc_image image, int4 at) {               \
    switch (shape) {                                                                               \
      CLC_FOR_SHAPES(CLC_LOAD_CASE, T)                                                             \
    case CLC_1D_BUFFER:                                                                            \
      return __clc_load_buffer_##T(image->buffer, at.x, 0, 0, 0);                                  \
    }                                                                                              \
  }                                                                                                \
  CLC_INLINE void __clc_image_store(__clc_shape shape, __clc_image image, int4 at, T texel) {      \
    switch (shape) {                                                                               \
      CLC_FOR_SHAPES(CLC_STORE_CASE, T)                                                            \
    case CLC_1D_BUFFER:                                                                            \
      __clc_store_buffer_##T(texel, image->buffer, at.x, 0, 0, 0);                                 \
    }                                                                                              \
  }
CLC_INSTRUCTIONS(float4, "v4f32")
CLC_INSTRUCTIONS(half4, "v4f16")
