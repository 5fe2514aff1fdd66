// Writing and reading a surface. A store converts to the channels' type but does not order them,
// and a load does neither. Outside the image a store does nothing, and a load finds zero bits.
#pragma once

#include "clcrt/math/half.h"
#include "clcrt/primitives/float.h"
#include "ptx/image/handles.h"

CLC_INLINE uint4 __clc_in_memory_order(uint4 colour, int order) {
  return order == CLK_BGRA   ? colour.zyxw
         : order == CLK_ARGB ? colour.wxyz
         : order == CLK_RA   ? colour.xwzw
         : order == CLK_A    ? colour.wyzw
                             : colour;
}

#define CLC_PTX_SUST(GEOMETRY, COORDINATES)                                  \
  __asm__ volatile("sust.p." GEOMETRY ".v4.b32.zero [%[image], " COORDINATES \
                   "], {%0, %1, %2, %3};"                                    \
                   :                                                         \
                   : "r"(stored.x), "r"(stored.y), "r"(stored.z), "r"(stored.w), CLC_PTX_OPERANDS)

CLC_INLINE void __clc_store(__clc_shape shape, __clc_image image, int4 at, uint4 texel) {
  uint4 stored =
      __clc_in_memory_order(texel, __clc_query(CLC_write_only, image, CLC_CHANNEL_ORDER));
  CLC_PTX_BY_SHAPE(shape, CLC_PTX_SUST)
}

#define CLC_PTX_SULD(TYPE, RESULT, GEOMETRY, COORDINATES, ...)                                  \
  __asm__ volatile("suld.b." GEOMETRY "." TYPE ".zero " RESULT ", [%[image], " COORDINATES "];" \
                   : __VA_ARGS__                                                                \
                   : CLC_PTX_OPERANDS)
#define CLC_PTX_SULD_1(...) CLC_PTX_SULD("b8", "{%0}", __VA_ARGS__, "=h"(small))
#define CLC_PTX_SULD_2(...) CLC_PTX_SULD("b16", "{%0}", __VA_ARGS__, "=h"(small))
#define CLC_PTX_SULD_4(...) CLC_PTX_SULD("b32", "{%0}", __VA_ARGS__, "=r"(bytes.x))
#define CLC_PTX_SULD_8(...) \
  CLC_PTX_SULD("v2.b32", "{%0, %1}", __VA_ARGS__, "=r"(bytes.x), "=r"(bytes.y))
#define CLC_PTX_SULD_16(...)                                                            \
  CLC_PTX_SULD("v4.b32", "{%0, %1, %2, %3}", __VA_ARGS__, "=r"(bytes.x), "=r"(bytes.y), \
               "=r"(bytes.z), "=r"(bytes.w))

// The bytes of a texel of that size.
CLC_INLINE uint4 __clc_load_bytes(__clc_shape shape, __clc_image image, int4 at, uint size) {
  at.x = (int)((uint)at.x * size);
  uint4 bytes = 0;
  ushort small = 0;
  if (size == 16) {
    CLC_PTX_BY_SHAPE(shape, CLC_PTX_SULD_16)
  } else if (size == 8) {
    CLC_PTX_BY_SHAPE(shape, CLC_PTX_SULD_8)
  } else if (size == 4) {
    CLC_PTX_BY_SHAPE(shape, CLC_PTX_SULD_4)
  } else if (size == 2) {
    CLC_PTX_BY_SHAPE(shape, CLC_PTX_SULD_2)
  } else {
    CLC_PTX_BY_SHAPE(shape, CLC_PTX_SULD_1)
  }
  bytes.x |= small;
  return bytes;
}

CLC_INLINE uint __clc_channel_count(int order) {
  return order == CLK_RGBA || order == CLK_BGRA || order == CLK_ARGB ? 4
         : order == CLK_RG || order == CLK_RA                        ? 2
                                                                     : 1;
}

CLC_INLINE uint __clc_channel_size(int type) {
  switch (type) {
  case CLK_SNORM_INT8:
  case CLK_UNORM_INT8:
  case CLK_SIGNED_INT8:
  case CLK_UNSIGNED_INT8:
    return 1;
  case CLK_SIGNED_INT32:
  case CLK_UNSIGNED_INT32:
  case CLK_FLOAT:
    return 4;
  default:
    return 2;
  }
}

// Each rounded reciprocal still takes the greatest code to exactly 1, and the others to within the
// 1.5 ulp allowed. The least signed code lies below -1.
CLC_INLINE uint __clc_channel_value(uint bits, int type) {
  switch (type) {
  case CLK_UNORM_INT8:
    return as_uint((float)bits * (1.0f / UCHAR_MAX));
  case CLK_UNORM_INT16:
    return as_uint((float)bits * (1.0f / USHRT_MAX));
  case CLK_SNORM_INT8:
    return as_uint(__clc_greater((float)(char)bits * (1.0f / CHAR_MAX), -1.0f));
  case CLK_SNORM_INT16:
    return as_uint(__clc_greater((float)(short)bits * (1.0f / SHRT_MAX), -1.0f));
  case CLK_SIGNED_INT8:
    return (char)bits;
  case CLK_SIGNED_INT16:
    return (short)bits;
  case CLK_HALF_FLOAT:
    return as_uint(__clc_widen(as_half((ushort)bits)));
  default:
    return bits;
  }
}

// What a texture would deliver for a texel of those bytes.
CLC_STATIC uint4 __clc_decode_texel(uint4 bytes, int order, int type) {
  uint size = __clc_channel_size(type);
  uint4 stored = size == 1   ? __builtin_convertvector(as_uchar4(bytes.x), uint4)
                 : size == 2 ? __builtin_convertvector(as_ushort4(bytes.xy), uint4)
                             : bytes;
  for (int i = 0; i < 4; ++i)
    stored[i] = __clc_channel_value(stored[i], type);

  uint opaque = type >= CLK_SIGNED_INT8 && type <= CLK_UNSIGNED_INT32 ? 1 : as_uint(1.0f);
  switch (order) {
  case CLK_RGBA:
    return stored;
  case CLK_BGRA:
    return stored.zyxw;
  case CLK_ARGB:
    return stored.yzwx;
  case CLK_RG:
    return (uint4)(stored.xy, 0, opaque);
  case CLK_RA:
    return (uint4)(stored.x, 0, 0, stored.y);
  case CLK_A:
    return (uint4)(0, 0, 0, stored.x);
  case CLK_INTENSITY:
    return stored.xxxx;
  case CLK_LUMINANCE:
    return (uint4)(stored.xxx, opaque);
  default:
    return (uint4)(stored.x, 0, 0, opaque);
  }
}

CLC_INLINE uint4 __clc_read_surface(__clc_shape shape, __clc_image image, int4 at) {
  int order = __clc_query(CLC_read_write, image, CLC_CHANNEL_ORDER);
  int type = __clc_query(CLC_read_write, image, CLC_CHANNEL_DATA_TYPE);
  uint size = __clc_channel_count(order) * __clc_channel_size(type);
  return __clc_decode_texel(__clc_load_bytes(shape, image, at, size), order, type);
}
