#include "bench/timing.h"

#include "rig/support.h"

#include <stdlib.h>
#include <string.h>

bool is_cuda(const char *device_name) { return strcmp(device_name, "cuda") == 0; }

void write_prelude(const char *device_name, FILE *source) {
  if (is_cuda(device_name))
    fputs("#undef __global__\n"
          "#define kernel extern \"C\" __attribute__((__global__))\n"
          "#define global\n"
          "#define get_global_id(dimension) ((size_t)blockIdx.x * blockDim.x + threadIdx.x)\n",
          source);
}

static int ascending(const void *a, const void *b) {
  double x = *(const double *)a;
  double y = *(const double *)b;
  return (x > y) - (x < y);
}

double median_seconds(const Trial *trial, const char *kernel, Range range, const cl_mem *buffers,
                      size_t buffer_count) {
  double times[5];
  opencl_launch(trial->device, trial->program, kernel, range, buffers, buffer_count);
  for (size_t i = 0; i < COUNT(times); ++i)
    times[i] = opencl_launch(trial->device, trial->program, kernel, range, buffers, buffer_count);
  qsort(times, COUNT(times), sizeof times[0], ascending);
  return times[COUNT(times) / 2];
}
