// Images and samplers are handles in 64-bit registers, so they pass through a program's functions.
// A read-only image is a texture, and any other a surface. The driver fills in a handle only for a
// parameter that is declared as one, which clcrt-cc sees to (tools/cc/images.c).
#pragma once

#include "clcrt/image/kinds.h"

typedef ulong __clc_image;
typedef ulong __clc_sampler;

// Runs INSTRUCTION(geometry, coordinates), whose assembly ends with CLC_PTX_OPERANDS. PTX takes an
// array's layer first, and pads three coordinates to four.
#define CLC_PTX_BY_SHAPE(shape, INSTRUCTION)        \
  switch (shape) {                                  \
  case CLC_1D:                                      \
    INSTRUCTION("1d", "{%[x]}");                    \
    break;                                          \
  case CLC_1D_BUFFER:                               \
    INSTRUCTION("1d_buffer", "{%[x]}");             \
    break;                                          \
  case CLC_1D_ARRAY:                                \
    INSTRUCTION("a1d", "{%[y], %[x]}");             \
    break;                                          \
  case CLC_2D:                                      \
    INSTRUCTION("2d", "{%[x], %[y]}");              \
    break;                                          \
  case CLC_2D_ARRAY:                                \
    INSTRUCTION("a2d", "{%[z], %[x], %[y], %[y]}"); \
    break;                                          \
  case CLC_3D:                                      \
    INSTRUCTION("3d", "{%[x], %[y], %[z], %[z]}");  \
  }
#define CLC_PTX_OPERANDS [image] "l"(image), [x] "r"(at.x), [y] "r"(at.y), [z] "r"(at.z)

// Asks txq or suq. The channels' order and type come back as OpenCL's own constants.
#define CLC_PTX_QUERY(PROPERTY, NAME)                                    \
  case PROPERTY:                                                         \
    if (access == CLC_read_only)                                         \
      __asm__("txq." NAME ".b32 %0, [%1];" : "=r"(answer) : "l"(image)); \
    else                                                                 \
      __asm__("suq." NAME ".b32 %0, [%1];" : "=r"(answer) : "l"(image)); \
    return answer;

CLC_INLINE int __clc_query(__clc_access access, __clc_image image, __clc_property property) {
  int answer;
  switch (property) {
    CLC_PTX_QUERY(CLC_WIDTH, "width")
    CLC_PTX_QUERY(CLC_HEIGHT, "height")
    CLC_PTX_QUERY(CLC_DEPTH, "depth")
    CLC_PTX_QUERY(CLC_ARRAY_SIZE, "array_size")
    CLC_PTX_QUERY(CLC_CHANNEL_DATA_TYPE, "channel_data_type")
    CLC_PTX_QUERY(CLC_CHANNEL_ORDER, "channel_order")
  }
}
