// What the benchmarks share: a kernel dialect that CUDA also compiles, and a way to time it.
#pragma once

#include "rig/opencl.h"
#include "rig/suite.h"

bool is_cuda(const char *device_name);

// Starts a program. For CUDA it defines kernel, global and get_global_id.
void write_prelude(const char *device_name, FILE *source);

// The median time of five launches, after one that warms up.
double median_seconds(const Trial *trial, const char *kernel, Range range, const cl_mem *buffers,
                      size_t buffer_count);
