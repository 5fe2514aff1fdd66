// Times each math function, and prints: device, name, type, and picoseconds a call over the whole
// device on ordinary inputs and on inputs spread over the domain. --samples sets the work-items,
// and
// --options -DCORRECTLY_ROUNDED times clc/cr_math.h.
//
// A work-item makes four independent calls a loop pass. It adds a zero that only the host knows to
// every argument, so that no compiler can hoist the call.
#include "bench/functions.h"
#include "bench/timing.h"
#include "generic/math/kernels.h"
#include "rig/support.h"

#include <stdlib.h>
#include <string.h>

enum { CALLS = 4, GROUP_SIZE = 256, MAX_PASSES = 1024, DISTINCT_ITEMS = 1 << 14 };

static const Function *function_of(size_t subject) { return &functions[subject / 2]; }
static const Format *format_of(size_t subject) { return &formats[subject % 2 ? DOUBLE : FLOAT]; }

static char *subject_name(size_t subject) {
  return text("%s.%s", function_of(subject)->name, format_of(subject)->name);
}

static bool exists(size_t subject, const char *device_name) {
  const Function *function = function_of(subject);
  return (format_of(subject)->index == FLOAT || !function->float_only) &&
         (!is_cuda(device_name) || function->cuda_name);
}

static bool applies(size_t subject, const Device *device) {
  return exists(subject, device->name) &&
         (format_of(subject)->index == FLOAT || device->has_double);
}

static void write_source(size_t subject, const char *device_name, FILE *source) {
  const Function *function = function_of(subject);
  const Format *format = format_of(subject);
  const char *type = format->name;
  bool in_cuda = is_cuda(device_name);
  if (!exists(subject, device_name))
    return;
  write_prelude(device_name, source);
  fputs(
      "#define divide(x, y) (x / y)\n#define recip(x) (1 / x)\n#define dividef divide\n#define recipf recip\n",
      source);
  if (!in_cuda)
    write_pragma(source, format);
  fprintf(
      source,
      "#ifdef CORRECTLY_ROUNDED\n#include <clc/cr_math.h>\n#undef %s\n#define %s clc_cr_%s\n#endif\n",
      function->name, function->name, function->name);

  size_t arity = strlen(function->arguments);
  fprintf(source, "kernel void speed(global %s *in, global %s *out, global int *control) {\n", type,
          type);
  fprintf(source,
          "  size_t id = get_global_id(0);\n  int passes = control[0], i_zero = control[1];\n");
  fprintf(source, "  %s f_zero = i_zero, sum = 0;\n", type);
  for (size_t call = 0; call < CALLS; ++call)
    for (size_t i = 0; i < arity; ++i)
      fprintf(source, "  %s x%zu%zu = in[%zu * id + %zu];\n",
              function->arguments[i] == 'i' ? "int" : type, call, i, CALLS * arity,
              call * arity + i);
  fputs("#pragma unroll 1\n  for (int pass = 0; pass < passes; ++pass) {\n", source);
  for (size_t call = 0; call < CALLS; ++call) {
    fprintf(source, "    sum += %s%s(", in_cuda ? function->cuda_name : function->name,
            in_cuda && format->index == FLOAT ? "f" : "");
    for (size_t i = 0; i < arity; ++i)
      fprintf(source, "x%zu%zu%s", call, i, i + 1 < arity ? ", " : ");\n");
    for (size_t i = 0; i < arity; ++i)
      fprintf(source, "    x%zu%zu += %c_zero;\n", call, i, function->arguments[i]);
  }
  fputs("  }\n  out[id] = sum;\n}\n", source);
}

static cl_mem draw_inputs(size_t subject, const Trial *trial, InputSet set) {
  const Function *function = function_of(subject);
  const Format *format = format_of(subject);
  size_t arity = strlen(function->arguments);
  size_t count = trial->samples * CALLS * arity;
  void *values = allocate(count, format->size);
  Random random = {trial->seed};
  // Drawing is slow, so the inputs repeat after a few thousand work-items.
  size_t drawn =
      (trial->samples < DISTINCT_ITEMS ? trial->samples : DISTINCT_ITEMS) * CALLS * arity;
  for (size_t i = 0; i < drawn; ++i) {
    bool is_integer = function->arguments[i % arity] == 'i';
    format_store(format, values, i,
                 draw_argument(i % arity ? &function->others : &function->first, format,
                               is_integer ? ORDINARY : set, &random));
  }
  for (size_t i = drawn; i < count; i += drawn)
    memcpy((char *)values + i * format->size, values,
           (count - i < drawn ? count - i : drawn) * format->size);
  cl_mem buffer = opencl_buffer(trial->device, count * format->size, values);
  free(values);
  return buffer;
}

// Takes more passes until a launch is long enough for the device's clock, and its time grows with
// them: Mesa 22.3 spends many milliseconds on any launch.
static double picoseconds_a_call(size_t subject, const Trial *trial, InputSet set) {
  Device *device = trial->device;
  Range range = {1, {trial->samples}, {GROUP_SIZE}, {0}};
  double enough = opencl_of(device)->times_events ? 1e-3 : 1e-2;
  cl_mem buffers[3] = {draw_inputs(subject, trial, set),
                       opencl_buffer(device, trial->samples * format_of(subject)->size, NULL)};
  double result = 0;
  double before = 0;
  for (int32_t passes = 4; !result; passes *= 4) {
    buffers[2] = opencl_buffer(device, 2 * sizeof passes, (int32_t[]){passes, 0});
    double seconds = median_seconds(trial, "speed", range, buffers, COUNT(buffers));
    if ((seconds >= enough && before > 0 && seconds > 3 * before) || passes == MAX_PASSES)
      result = 1e12 * seconds / ((double)trial->samples * CALLS * passes);
    before = seconds;
    clReleaseMemObject(buffers[2]);
  }
  clReleaseMemObject(buffers[0]);
  clReleaseMemObject(buffers[1]);
  return result;
}

static bool measure(size_t subject, const Trial *trial) {
  printf("%s\t%s\t%s", trial->device->name, function_of(subject)->name, format_of(subject)->name);
  for (InputSet set = ORDINARY; set < INPUT_SET_COUNT; ++set)
    printf("\t%.3f", picoseconds_a_call(subject, trial, set));
  putchar('\n');
  return true;
}

int main(int argc, char **argv) {
  Suite suite = {.name = "speed",
                 .subject_count = 2 * function_count,
                 .default_samples = 1 << 20,
                 .subject_name = subject_name,
                 .applies = applies,
                 .write_source = write_source,
                 .check = measure};
  return suite_main(&suite, argc, argv);
}
