// Runs the kernels of image_kernels.inc on one picture, and judges what they do.
#pragma once

#include "generic/image/sampling.h"
#include "rig/suite.h"

enum { MODE_COUNT = 16 };

// Every mode that the specification defines.
SamplerMode sampler_mode(size_t index);

typedef struct {
  const Trial *trial;
  Random random;
  cl_sampler samplers[MODE_COUNT];
  Picture picture;
  cl_mem image;       // which holds the picture
  cl_mem storage;     // the buffer behind it, if any
  const char *suffix; // of the builtins to call: f, i, ui or h
  size_t probe_count; // so far
} Bench;

bool check_queries(Bench *bench);
bool check_loads(Bench *bench);

// source is argument, literal or constant.
bool check_samples(Bench *bench, const char *source);

// With reloads, each work-item also reads what it wrote. The picture follows the image.
bool check_stores(Bench *bench, bool reloads);
