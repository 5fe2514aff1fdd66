// Runs portable.cl in each form that clcrt-cc takes, and compares with the same arithmetic in C.
#include "rig/suite.h"
#include "rig/support.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

enum { GROUP = 64, ITEMS = 2 * GROUP };

// The files are in the rig's folder. A program's own source is only what they import.
static const struct {
  const char *name;
  const char *options;
  long bias; // what the specialisation constants add
} subjects[] = {
    {"source", "data/portable.cl", 7},
    {"spirv", "data/portable-O2.spv", 7},
    {"spirv-unoptimised", "data/portable-O0.spv", 7},
    {"spirv-specialised",
     "data/portable-O2.spv --spec-constant=3=0001000002000000 --spec-constant=5=01", -0x200000100},
};

static char *subject_name(size_t subject) { return text("%s", subjects[subject].name); }
static const char *options(size_t subject) { return subjects[subject].options; }

static void write_source(size_t subject, const char *device_name, FILE *source) {
  (void)subject;
  (void)device_name;
  fputs("int imported(global int *p) { return *p + 100; }\n", source);
}

static float input(int id) { return 0.3f + 0.11f * (float)id; }

static double expected_real(int id) {
  int local_id = id % GROUP;
  double x = input(id - local_id + GROUP - 1 - local_id);
  int exponent;
  double terms[] = {floor(x), 1, 0.5};
  double unchanged = terms[local_id % 3]++;
  return x - floor(x) + frexp(x, &exponent) +
         2 * (terms[0] + local_id * (terms[1] + local_id * terms[2])) + unchanged + sin(x) +
         exp(-x);
}

static int expected_integer(int id, long bias) {
  static const int primes[] = {2, 3, 5, 7, 11, 13, 17, 19};
  int local_id = id % GROUP;
  int exponent;
  frexpf(input(id - local_id + GROUP - 1 - local_id), &exponent);
  return 2 * exponent + 2 * -id + (100 - id) + primes[local_id % 2 * 4 + 1] * primes[local_id % 8] +
         GROUP * (GROUP - 1) / 2 + (id ? __builtin_clz((unsigned)id) : 32) + (int)(bias % 1000);
}

static bool check(size_t subject, const Trial *trial) {
  float reals[ITEMS];
  int integers[ITEMS];
  int total = 0;
  for (int id = 0; id < ITEMS; ++id) {
    reals[id] = input(id);
    integers[id] = -id;
  }
  Buffer buffers[] = {{reals, sizeof reals}, {integers, sizeof integers}, {&total, sizeof total}};
  device_run(trial->device, trial->program, "work", range_of(ITEMS), buffers, COUNT(buffers));

  int wrong = total != ITEMS * (ITEMS - 1) / 2;
  for (int id = 0; id < ITEMS; ++id)
    wrong += !(fabs(reals[id] / expected_real(id) - 1) < 1e-6) +
             (integers[id] != expected_integer(id, subjects[subject].bias));
  printf("%-20s %d results, %d wrong\n", subjects[subject].name, 2 * ITEMS + 1, wrong);
  return wrong == 0;
}

int main(int argc, char **argv) {
  if (chdir(beside_program("")) != 0)
    die("cannot enter the rig's folder");
  Suite suite = {.name = "cc",
                 .subject_count = COUNT(subjects),
                 .default_samples = 1,
                 .subject_name = subject_name,
                 .options = options,
                 .write_source = write_source,
                 .check = check};
  return suite_main(&suite, argc, argv);
}
