// The OpenCL specification's formulas for addressing and filtering.
#pragma once

#include "generic/image/texels.h"

typedef struct {
  cl_addressing_mode addressing;
  bool is_normalized;
  bool is_linear;
} SamplerMode;

// An array's layer is the coordinate after the last axis.
typedef struct {
  TexelFormat format;
  size_t axis_count;
  bool is_array;
  size_t size[3]; // 1 where there is no coordinate
  unsigned char *texels;
} Picture;

static inline size_t texel_count(const Picture *picture) {
  return picture->size[0] * picture->size[1] * picture->size[2];
}

// The exact colour, and how far a filter or sRGB's conversion may move each channel from it.
typedef struct {
  Colour colour;
  Colour slack;
} Sample;

Sample sample_picture(const Picture *picture, SamplerMode mode, const double at[3]);

// A coordinate at which that mode is defined: inside the picture, at its edges, or beyond.
double random_coordinate(const Picture *picture, size_t index, SamplerMode mode, bool is_integer,
                         Random *random);
