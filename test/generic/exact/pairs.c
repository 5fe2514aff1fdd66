// Checks the component-wise builtins of two 16-bit arguments on all 2^32 pairs, which are too many
// to bring to the host: the kernel compares each result with the specification's formula in int or
// float. --samples limits the second arguments, each of which meets every first one.
#include "generic/exact/types.h"
#include "rig/suite.h"
#include "rig/support.h"

#include <stdlib.h>

enum { PATTERNS = 1 << 16, SHOWN_FAILURES = 4 };

typedef struct {
  const char *name;
  const char *x_type;
  const char *y_type;
  const char *formula; // on a and b, which may be vectors
} Row;

#define SIGNED(NAME, FORMULA) {NAME, "short", "short", FORMULA}
#define UNSIGNED(NAME, FORMULA) {NAME, "ushort", "ushort", FORMULA}
#define INTEGERS(NAME, FORMULA) SIGNED(NAME, FORMULA), UNSIGNED(NAME, FORMULA)
#define HALVES(NAME, FORMULA) {NAME, "half", "half", FORMULA}

static const Row rows[] = {
    INTEGERS("abs_diff", "a > b ? a - b : b - a"),
    SIGNED("add_sat", "a + b > 32767 ? 32767 : a + b < -32768 ? -32768 : a + b"),
    UNSIGNED("add_sat", "a + b > 65535 ? 65535 : a + b"),
    SIGNED("sub_sat", "a - b > 32767 ? 32767 : a - b < -32768 ? -32768 : a - b"),
    UNSIGNED("sub_sat", "a < b ? 0 : a - b"),
    INTEGERS("hadd", "(a + b) >> 1"),
    INTEGERS("rhadd", "(a + b + 1) >> 1"),
    INTEGERS("max", "a < b ? b : a"),
    INTEGERS("min", "b < a ? b : a"),
    // A byte of b at a time, so that no product overflows.
    INTEGERS("mul_hi", "(a * (b >> 8) + (a * (b & 255) >> 8)) >> 8"),
    SIGNED("rotate", "(a << 16 | (a & 65535)) << (b & 15) >> 16"),
    UNSIGNED("rotate", "(a << 16 | a) << (b & 15) >> 16 & 65535"),
    {"upsample", "short", "ushort", "a << 16 | b"},
    UNSIGNED("upsample", "a << 16 | b"),
    HALVES("isequal", "a == b"),
    HALVES("isnotequal", "a != b"),
    HALVES("isgreater", "a > b"),
    HALVES("isgreaterequal", "a >= b"),
    HALVES("isless", "a < b"),
    HALVES("islessequal", "a <= b"),
    HALVES("islessgreater", "a < b || a > b"),
    HALVES("isordered", "a * a + b * b >= 0"),
    HALVES("isunordered", "!(a * a + b * b >= 0)"),
    HALVES("max", "a < b || a != a ? b : a"),
    HALVES("min", "b < a || a != a ? b : a"),
    HALVES("step", "b < a ? 0.0f : 1.0f"),
};

static char *subject_name(size_t subject) {
  return text("%s.%s", rows[subject].name, rows[subject].x_type);
}

// LLVM 15 for x86 cannot select the max and min of the half vectors that its vectorisers make.
static const char *options(size_t subject) {
  return type_named(rows[subject].x_type)->format
             ? "-O2 -finline-functions -fno-vectorize -fno-slp-vectorize"
             : "-O2 -finline-functions";
}

static void write_source(size_t subject, const char *device_name, FILE *source) {
  (void)device_name;
  const Row *row = &rows[subject];
  fprintf(source, "#define BUILTIN %s\n#define X %s\n#define Y %s\n", row->name, row->x_type,
          row->y_type);
  fprintf(source, "#define NUMBER %s\n#define EXPECTED (%s)\n",
          type_named(row->x_type)->format ? "float" : "int", row->formula);
  write_data_file(source, "pairs.cl");
}

typedef union {
  int32_t integer;
  float real;
} Number;

// Every pattern once, in an order whose start is spread over them all, and holds both zeros and
// both infinities of half.
static uint16_t pattern_at(size_t index) {
  enum { EXPONENTS_AND_SIGNS = 64, ODD_STEP = 0x9e37 };
  return (uint16_t)(index % EXPONENTS_AND_SIGNS << 10 |
                    (index / EXPONENTS_AND_SIGNS * ODD_STEP & 0x3ff));
}

static void list_arguments(const Type *type, bool is_spread, Buffer buffers[2]) {
  uint16_t *patterns = allocate(PATTERNS, sizeof *patterns);
  Number *numbers = allocate(PATTERNS, sizeof *numbers);
  for (size_t i = 0; i < PATTERNS; ++i) {
    patterns[i] = is_spread ? pattern_at(i) : (uint16_t)i;
    long double number = type_number(type, type_wrap(type, patterns[i]));
    numbers[i] = type->format ? (Number){.real = (float)number} : (Number){(int32_t)number};
  }
  buffers[0] = (Buffer){patterns, PATTERNS * sizeof *patterns};
  buffers[1] = (Buffer){numbers, PATTERNS * sizeof *numbers};
}

static bool check(size_t subject, const Trial *trial) {
  const Row *row = &rows[subject];
  enum { X, A, Y, B, FAILED, BUFFER_COUNT };
  int32_t *failed = memset(allocate(PATTERNS, sizeof *failed), 1, PATTERNS * sizeof *failed);
  Buffer buffers[BUFFER_COUNT] = {[FAILED] = {failed, PATTERNS * sizeof *failed}};
  list_arguments(type_named(row->x_type), false, &buffers[X]);
  list_arguments(type_named(row->y_type), true, &buffers[Y]);
  size_t count = trial->samples < PATTERNS ? trial->samples : PATTERNS;
  count += -count % DEFAULT_GROUP_SIZE;
  device_run(trial->device, trial->program, "pairs", range_of(count), buffers, BUFFER_COUNT);

  size_t failures = 0;
  for (size_t i = 0; i < count; ++i)
    if (failed[i] && failures++ < SHOWN_FAILURES)
      printf("  %s(x, as_%s((ushort)%#x)) is wrong for some x\n", row->name, row->y_type,
             pattern_at(i));
  printf("%s\t%s\t%zu pairs\t%zu second arguments failed\n", row->name, row->x_type,
         count * PATTERNS, failures);
  for (size_t i = 0; i < BUFFER_COUNT; ++i)
    free(buffers[i].data);
  return failures == 0;
}

int main(int argc, char **argv) {
  Suite suite = {.name = "pairs",
                 .subject_count = COUNT(rows),
                 .default_samples = PATTERNS,
                 .subject_name = subject_name,
                 .options = options,
                 .write_source = write_source,
                 .check = check};
  return suite_main(&suite, argc, argv);
}
