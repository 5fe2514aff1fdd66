// Holds clc/cr_math.h to the right bits, on special values, the hardest inputs that the sweeps have
// found, and random ones. The subjects after the functions' own try the other ways to call one.
#include "headers/functions.h"
#include "rig/suite.h"
#include "rig/support.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_HARDEST = 64, HARD_PERIOD = 4, MAX_SHOWN = 5 };
// Fills whole groups at every vector width.
enum { BLOCK = 3 * 16 * DEFAULT_GROUP_SIZE };

// Each also with the other sign: 0, the ends of the subnormals and of the normals, infinity, two
// NaNs, 1/2, 1 and its neighbours, sqrt(2), 2, 3, 150, and the last odd integer.
static const uint32_t specials[] = {0,          1,          0x007fffff, 0x00800000, 0x7f7fffff,
                                    0x7f800000, 0x7f800001, 0x7fffffff, 0x3f000000, 0x3f7fffff,
                                    0x3f800000, 0x3f800001, 0x3fb504f3, 0x40000000, 0x40400000,
                                    0x43160000, 0x4b7fffff};
enum { SPECIAL_COUNT = 2 * COUNT(specials) };

typedef enum { SCALAR, VECTOR, CONSTANTS } Form;

typedef struct {
  const char *function;
  Form form;
  int width;
} Subject;

static const Subject other_forms[] = {
    {"sqrt", VECTOR, 2},  {"divide", VECTOR, 3},    {"exp", VECTOR, 4},     {"divide", VECTOR, 8},
    {"sqrt", VECTOR, 16}, {"divide", CONSTANTS, 1}, {"cbrt", CONSTANTS, 1},
};

static Subject subject_of(size_t index) {
  return index < FUNCTION_COUNT ? (Subject){functions[index].name, SCALAR, 1}
                                : other_forms[index - FUNCTION_COUNT];
}

static const Function *function_of(Subject subject) {
  const Function *function = functions;
  while (strcmp(function->name, subject.function) != 0)
    ++function;
  return function;
}

static char *subject_name(size_t index) {
  Subject subject = subject_of(index);
  if (subject.form == VECTOR)
    return text("%s.float%d", subject.function, subject.width);
  return text("%s%s", subject.function, subject.form == CONSTANTS ? ".constants" : "");
}

static uint32_t special(size_t index) { return specials[index / 2] | (uint32_t)(index % 2) << 31; }

// Every SPECIAL_COUNT of these hold each value as x and as y.
static Arguments special_pair(size_t index) {
  return (Arguments){special(index % SPECIAL_COUNT),
                     special((5 * index + index / SPECIAL_COUNT) % SPECIAL_COUNT)};
}

static void write_source(size_t index, const char *device_name, FILE *source) {
  (void)device_name;
  Subject subject = subject_of(index);
  write_function_macros(function_of(subject), source);
  fputs("#include <clc/cr_math.h>\n"
        "kernel void apply(global float *x, global float *y, global float *results) {\n"
        "  size_t i = get_global_id(0);\n",
        source);
  if (subject.form == SCALAR)
    fputs("  results[i] = FUNCTION(ARGUMENTS(x[i], y[i]));\n", source);
  if (subject.form == VECTOR)
    fprintf(source, "  vstore%d(FUNCTION(ARGUMENTS(vload%d(i, x), vload%d(i, y))), i, results);\n",
            subject.width, subject.width, subject.width);
  for (size_t i = 0; subject.form == CONSTANTS && i < SPECIAL_COUNT; ++i)
    fprintf(source, "  results[%zu] = FUNCTION(ARGUMENTS(as_float(%uu), as_float(%uu)));\n", i,
            special_pair(i).x, special_pair(i).y);
  fputs("}\n", source);
}

static size_t read_hardest(const Function *function, Arguments *inputs) {
  char *path = beside_program("data/hardest.tsv");
  char *table = read_file(path, NULL);
  char *label = text("\n%s\t", function->name);
  size_t count = 0;
  for (char *row = table; count < MAX_HARDEST && (row = strstr(row, label)); ++count) {
    inputs[count].x = (uint32_t)strtoul(row + strlen(label), &row, 16);
    inputs[count].y = (uint32_t)strtoul(row, &row, 16);
  }
  if (count == 0)
    die("%s has no input for %s", path, function->name);
  free(label);
  free(table);
  free(path);
  return count;
}

static Arguments *choose_inputs(const Function *function, const Trial *trial, size_t *count) {
  size_t fixed = function->binary ? SPECIAL_COUNT * SPECIAL_COUNT : SPECIAL_COUNT;
  *count = ((fixed + MAX_HARDEST + trial->samples) / BLOCK + 1) * BLOCK;
  Arguments *inputs = allocate(*count, sizeof(Arguments));
  for (size_t i = 0; i < fixed; ++i)
    inputs[i] = special_pair(i);
  ulong state = trial->seed;
  for (size_t i = fixed + read_hardest(function, inputs + fixed); i < *count; ++i)
    draw_arguments(&state, function->draws, HARD_PERIOD, &inputs[i].x, &inputs[i].y);
  return inputs;
}

static bool is_finite(uint32_t bits) { return (bits & 0x7f800000) != 0x7f800000; }

static bool check(size_t index, const Trial *trial) {
  Subject subject = subject_of(index);
  const Function *function = function_of(subject);
  bool finite_only = strstr(trial->build_options, "CLC_CR_FINITE_ONLY");
  size_t count;
  Arguments *inputs = choose_inputs(function, trial, &count);
  uint32_t *x = allocate(4 * count, sizeof(uint32_t));
  uint32_t *y = x + count;
  uint32_t *results = y + count;
  uint32_t *expected = results + count;
  size_t size = count * sizeof(uint32_t);
  Buffer buffers[] = {{x, size}, {y, size}, {results, size}};
  if (subject.form == CONSTANTS)
    count = SPECIAL_COUNT;
  for (size_t i = 0; i < count; ++i) {
    x[i] = inputs[i].x;
    y[i] = function->binary ? inputs[i].y : 0;
    expected[i] = quick_right_result(function, inputs[i]);
  }

  size_t wrong = 0;
  for (int mode = 0; mode < trial->device->mode_count; ++mode) {
    // The last mode of a model takes all the inputs, and the others take the first.
    size_t taken = mode + 1 < trial->device->mode_count && count > BLOCK ? BLOCK : count;
    Range range = subject.form == CONSTANTS ? (Range){1, {1}, {1}, {0}}
                                            : range_of(taken / (size_t)subject.width);
    device_set_mode(trial->device, mode);
    device_run(trial->device, trial->program, "apply", range, buffers, COUNT(buffers));
    for (size_t i = 0; i < taken; ++i) {
      bool counts = !finite_only || (is_finite(x[i]) && is_finite(y[i]) && is_finite(expected[i]));
      if (counts && results[i] != expected[i] && wrong++ < MAX_SHOWN)
        print_failure(function, inputs[i], results[i]);
    }
  }
  char *name = subject_name(index);
  printf("%-18s %zu wrong of %zu\n", name, wrong, count);
  free(name);
  free(x);
  free(inputs);
  return wrong == 0;
}

int main(int argc, char **argv) {
  Suite suite = {.name = "cr-math",
                 .subject_count = FUNCTION_COUNT + COUNT(other_forms),
                 .default_samples = 100000,
                 .subject_name = subject_name,
                 .write_source = write_source,
                 .check = check};
  return suite_main(&suite, argc, argv);
}
