// llvmpipe in Mesa 22.3 ends a kernel's loops after 65,535 passes in all. These kernels stay well
// under that, unless the library adds a pass for each lane.
#include "rig/suite.h"
#include "rig/support.h"

enum { CALLS = 9000 };

// Each call gives 1 in every lane, for an x of 0, and is too long for Mesa to unroll.
static const struct {
  const char *name;
  const char *call;
} subjects[] = {{"pow.8", "pow(x.lo, x.hi).s7"},
                {"cos.16", "cos(x).sf"},
                {"sincos.16", "(sincos(x, &second), second.sf)"}};

static char *subject_name(size_t subject) { return text("%s", subjects[subject].name); }

static void write_source(size_t subject, const char *device_name, FILE *source) {
  (void)device_name;
  fprintf(source,
          "kernel void sum(global float *sums, global const float16 *zeros) {\n"
          "  for (int i = 0; i < %d; ++i) {\n"
          "    float16 x = zeros[i %% 2], second;\n"
          "    sums[get_global_id(0)] += %s;\n"
          "  }\n}\n",
          CALLS, subjects[subject].call);
}

static bool check(size_t subject, const Trial *trial) {
  float sums[DEFAULT_GROUP_SIZE] = {0};
  float zeros[2][16] = {{0}};
  const Buffer buffers[] = {{sums, sizeof sums}, {zeros, sizeof zeros}};
  device_run(trial->device, trial->program, "sum", range_of(COUNT(sums)), buffers, COUNT(buffers));
  printf("%s\t%g of %d calls\n", subjects[subject].name, sums[0], CALLS);
  return sums[0] == CALLS;
}

int main(int argc, char **argv) {
  Suite suite = {.name = "wide-calls",
                 .subject_count = COUNT(subjects),
                 .subject_name = subject_name,
                 .write_source = write_source,
                 .check = check};
  return suite_main(&suite, argc, argv);
}
