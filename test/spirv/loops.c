// Calls in loops. llvmpipe in Mesa 22.3 ends a kernel's loops after 65,535 passes in all: the long
// ones here stay well under that, unless the library adds a pass for each component. Mesa unrolls a
// short one, and the counter then reaches the library as a constant.
#include "rig/suite.h"
#include "rig/support.h"

// x is 0 in every component, and i counts the passes.
static const struct {
  const char *name;
  int passes;
  const char *term;
  float sum;
} subjects[] = {{"pow.8", 9000, "pow(x.lo, x.hi).s7", 9000},
                {"cos.16", 9000, "cos(x).sf", 9000},
                {"sincos.16", 9000, "(sincos(x, &second), second.sf)", 9000},
                {"pow.unrolled", 4, "rint(pow((float)i, x.s0 + 2))", 0 + 1 + 4 + 9}};

static char *subject_name(size_t subject) { return text("%s", subjects[subject].name); }

static void write_source(size_t subject, const char *device_name, FILE *source) {
  (void)device_name;
  fprintf(source,
          "kernel void sum(global float *sums, global const float16 *zeros) {\n"
          "  for (int i = 0; i < %d; ++i) {\n"
          "    float16 x = zeros[i %% 2], second;\n"
          "    sums[get_global_id(0)] += %s;\n"
          "  }\n}\n",
          subjects[subject].passes, subjects[subject].term);
}

static bool check(size_t subject, const Trial *trial) {
  float sums[DEFAULT_GROUP_SIZE] = {0};
  float zeros[2][16] = {{0}};
  const Buffer buffers[] = {{sums, sizeof sums}, {zeros, sizeof zeros}};
  device_run(trial->device, trial->program, "sum", range_of(COUNT(sums)), buffers, COUNT(buffers));
  printf("%s\t%g, and %g is right\n", subjects[subject].name, sums[0], subjects[subject].sum);
  return sums[0] == subjects[subject].sum;
}

int main(int argc, char **argv) {
  Suite suite = {.name = "loops",
                 .subject_count = COUNT(subjects),
                 .subject_name = subject_name,
                 .write_source = write_source,
                 .check = check};
  return suite_main(&suite, argc, argv);
}
