// Double builtins with a literal argument. Mesa regroups double arithmetic around constants once it
// has inlined the library, which calls with arguments from memory never show.
#include "math/reference.h"
#include "rig/suite.h"
#include "rig/support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 16 * DEFAULT_GROUP_SIZE };

typedef struct {
  const char *builtin;
  const char *arguments[2]; // a literal, or x
  double range[2];          // of x
} Call;

static const Call calls[] = {
    {"pow", {"x", "3.0"}, {-1e100, 1e100}},   {"pow", {"x", "2.2"}, {0, 1e100}},
    {"pow", {"10.0", "x"}, {-300, 300}},      {"pow", {"2.0", "x"}, {-1000, 1000}},
    {"powr", {"x", "-1.5"}, {0, 1e150}},      {"pown", {"x", "5"}, {-1e60, 1e60}},
    {"rootn", {"x", "3"}, {-1e300, 1e300}},   {"hypot", {"x", "3.0"}, {-9, 9}},
    {"ldexp", {"x", "-1100"}, {-1e30, 1e30}}, {"ldexp", {"x", "1100"}, {-1e-30, 1e-30}},
};

static char *subject_name(size_t subject) {
  const Call *call = &calls[subject];
  return text("%s(%s,%s)", call->builtin, call->arguments[0], call->arguments[1]);
}

static bool applies(size_t subject, const Device *device) {
  (void)subject;
  return device->has_double;
}

static void write_source(size_t subject, const char *device_name, FILE *source) {
  (void)device_name;
  char *call = subject_name(subject);
  fprintf(source,
          "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n"
          "kernel void call(global double *in, global double *out) {\n"
          "  double x = in[get_global_id(0)];\n  out[get_global_id(0)] = %s;\n}\n",
          call);
  free(call);
}

static double error_at(const Call *call, double x, double result) {
  const Format *format = &formats[DOUBLE];
  double arguments[MAX_ARGUMENTS] = {0};
  for (size_t i = 0; i < COUNT(call->arguments); ++i)
    arguments[i] = strcmp(call->arguments[i], "x") == 0 ? x : strtod(call->arguments[i], NULL);
  long double exact = reference_exact(builtin_named(call->builtin), format, arguments).value;
  return same_value(result, format_round(format, exact)) ? 0 : format_error(format, result, exact);
}

static bool check(size_t subject, const Trial *trial) {
  const Call *call = &calls[subject];
  Random random = {trial->seed};
  double in[SAMPLES];
  double out[SAMPLES] = {0};
  for (size_t i = 0; i < SAMPLES; ++i)
    in[i] = random_between(&random, call->range[0], call->range[1]);
  const Buffer buffers[] = {{in, sizeof in}, {out, sizeof out}};
  device_run(trial->device, trial->program, "call", range_of(SAMPLES), buffers, COUNT(buffers));

  double worst = 0;
  for (size_t i = 0; i < SAMPLES; ++i)
    worst = fmax(worst, error_at(call, in[i], out[i]));
  double bound = builtin_bound(builtin_named(call->builtin), &formats[DOUBLE]);
  char *name = subject_name(subject);
  printf("%s\t%.2f\t%g\n", name, worst, bound);
  free(name);
  return worst <= bound;
}

int main(int argc, char **argv) {
  Suite suite = {.name = "literals",
                 .subject_count = COUNT(calls),
                 .default_samples = SAMPLES,
                 .subject_name = subject_name,
                 .applies = applies,
                 .write_source = write_source,
                 .check = check};
  return suite_main(&suite, argc, argv);
}
