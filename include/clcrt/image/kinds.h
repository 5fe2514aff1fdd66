// What tells the image types apart. Every use is a constant, so a switch on one leaves no code.
#pragma once

#include "clcrt/base.h"

// A depth image has the shape of its colour image.
typedef enum { CLC_1D, CLC_1D_BUFFER, CLC_1D_ARRAY, CLC_2D, CLC_2D_ARRAY, CLC_3D } __clc_shape;

typedef enum { CLC_read_only, CLC_write_only, CLC_read_write } __clc_access;

typedef enum {
  CLC_WIDTH,
  CLC_HEIGHT,
  CLC_DEPTH,
  CLC_ARRAY_SIZE,
  CLC_CHANNEL_DATA_TYPE,
  CLC_CHANNEL_ORDER,
} __clc_property;

// The bits of a literal sampler that hold its addressing mode.
enum { CLC_ADDRESS_BITS = 14 };

// A builtin's arguments, as the target's types and as four coordinates.
#define CLC_IMAGE(image) __builtin_astype(image, __clc_image)
#define CLC_SAMPLER(sampler) __builtin_astype(sampler, __clc_sampler)

#define CLC_PADDING(T)                                               \
  CLC_INLINE T##4 __clc_padded(T at) { return (T##4)(at, 0, 0, 0); } \
  CLC_INLINE T##4 __clc_padded(T##2 at) { return (T##4)(at, 0, 0); } \
  CLC_INLINE T##4 __clc_padded(T##4 at) { return at; }
CLC_PADDING(int)
CLC_PADDING(float)
