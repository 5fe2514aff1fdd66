// Times clc/collectives.h, or CUB on the device cuda, in groups of 256. It prints: device, name,
// type, and picoseconds a work-item's call over the whole device.
//
// Each call's argument is the last one's result. CUB leaves a reduction in one thread, so its users
// pass it on through shared memory, and so do we.
#include "bench/timing.h"
#include "rig/support.h"

#include <stdlib.h>

enum { GROUP_SIZE = 256, PASSES = 256 };

static const struct {
  const char *name;
  const char *in_cub;
} collectives[] = {
    {"reduce_add", "REDUCE(Sum(x))"},
    {"reduce_max", "REDUCE(Reduce(x, cuda::maximum<>()))"},
    {"scan_inclusive_add", "SCAN(InclusiveSum(x, x))"},
    {"scan_exclusive_add", "SCAN(ExclusiveSum(x, x))"},
    {"scan_inclusive_max", "SCAN(InclusiveScan(x, x, cuda::maximum<>()))"},
};
static const char *const types[] = {"int", "long", "float", "double"};

static const char cub_prelude[] =
    "#define REDUCE(CALL) x = cub::BlockReduce<T, SIZE>(reduce).CALL; \\\n"
    "  if (threadIdx.x == 0) total = x; __syncthreads(); x = total\n"
    "#define SCAN(CALL) cub::BlockScan<T, SIZE, cub::BLOCK_SCAN_WARP_SCANS>(scan).CALL; \\\n"
    "  __syncthreads()\n"
    "#define SCRATCH __shared__ T total; \\\n"
    "  __shared__ cub::BlockReduce<T, SIZE>::TempStorage reduce; \\\n"
    "  __shared__ cub::BlockScan<T, SIZE, cub::BLOCK_SCAN_WARP_SCANS>::TempStorage scan\n";

static char *subject_name(size_t subject) {
  return text("%s.%s", collectives[subject / COUNT(types)].name, types[subject % COUNT(types)]);
}

static void write_source(size_t subject, const char *device_name, FILE *source) {
  size_t collective = subject / COUNT(types);
  if (is_cuda(device_name))
    fprintf(source,
            "#include <cub/block/block_reduce.cuh>\n#include <cub/block/block_scan.cuh>\n"
            "%s#define COLLECT %s\n",
            cub_prelude, collectives[collective].in_cub);
  else
    fprintf(source,
            "#include <clc/collectives.h>\n#define SCRATCH CLC_GROUP_SCRATCH(scratch)\n"
            "#define COLLECT x = clc_work_group_%s(x, scratch)\n",
            collectives[collective].name);
  write_prelude(device_name, source);
  fprintf(source,
          "typedef %s T;\nenum { SIZE = %d };\n"
          "kernel void speed(global T *values) {\n"
          "  SCRATCH;\n"
          "  T own = values[get_global_id(0)], x = own;\n"
          "#pragma unroll 1\n"
          "  for (int pass = 0; pass < %d; ++pass) {\n"
          "    COLLECT;\n"
          "    x += own;\n"
          "  }\n"
          "  values[get_global_id(0)] = x;\n"
          "}\n",
          types[subject % COUNT(types)], GROUP_SIZE, PASSES);
}

static bool measure(size_t subject, const Trial *trial) {
  void *zeros = allocate(trial->samples, sizeof(double));
  cl_mem values = opencl_buffer(trial->device, trial->samples * sizeof(double), zeros);
  Range range = {1, {trial->samples}, {GROUP_SIZE}, {0}};
  double seconds = median_seconds(trial, "speed", range, &values, 1);
  printf("%s\t%s\t%s\t%.3f\n", trial->device->name, collectives[subject / COUNT(types)].name,
         types[subject % COUNT(types)], 1e12 * seconds / PASSES / (double)trial->samples);
  clReleaseMemObject(values);
  free(zeros);
  return true;
}

int main(int argc, char **argv) {
  Suite suite = {.name = "collective-speed",
                 .subject_count = COUNT(collectives) * COUNT(types),
                 .default_samples = 1 << 20,
                 .subject_name = subject_name,
                 .write_source = write_source,
                 .check = measure};
  return suite_main(&suite, argc, argv);
}
