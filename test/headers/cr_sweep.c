// Tries a function of clc/cr_math.h on every float, or on --samples pairs. The device screens the
// results in double, and MPFR judges those that differ or lie within 2^-46 of a tie.
//
// It fails if either pass misrounds, or the first exceeds its error bound. Lines that start with
// "hardest" hold the rows of hardest.tsv.
#include "headers/functions.h"
#include "rig/suite.h"
#include "rig/support.h"

#include <math.h>
#include <stdlib.h>

enum { STRIDE = 256, HARD_PERIOD = 4096, MAX_DOUBTS = 1 << 19, KEPT = 12, MAX_SHOWN = 5 };
static const uint64_t LAUNCH = 1 << 30;
static const uint64_t ALL_FLOATS = (uint64_t)1 << 32;

typedef struct {
  Arguments arguments;
  uint32_t results[2];
} Doubt;

typedef struct {
  uint32_t doubt_count;
  float greatest_share;
  uint32_t strides;
} Tally;

typedef struct {
  Arguments arguments;
  double distance;
} Hard;

static char *subject_name(size_t subject) { return text("%s", functions[subject].name); }

static void write_source(size_t subject, const char *device_name, FILE *source) {
  (void)device_name;
  const Function *function = &functions[subject];
  write_function_macros(function, source);
  fprintf(source, "#define BUILTIN %s\n#define DRAWS %d\n", function->name, function->draws);
  fprintf(source, "enum { STRIDE = %d, HARD_PERIOD = %d, MAX_DOUBTS = %d };\n", STRIDE, HARD_PERIOD,
          MAX_DOUBTS);
  write_data_file(source, "inputs.inc");
  write_data_file(source, "sweep.inc");
}

// Keeps the inputs nearest to a tie. Exact ties are left out, since the tests draw many of them.
static void rank(Hard hardest[KEPT], Hard hard) {
  for (size_t i = 0; i < KEPT && hard.distance > 0x1p-100; ++i) {
    if (hard.distance == hardest[i].distance)
      return;
    if (hard.distance < hardest[i].distance) {
      Hard displaced = hardest[i];
      hardest[i] = hard;
      hard = displaced;
    }
  }
}

static bool check(size_t subject, const Trial *trial) {
  const Function *function = &functions[subject];
  uint64_t wanted = function->unary && trial->samples > ALL_FLOATS ? ALL_FLOATS : trial->samples;
  Doubt *doubts = allocate(MAX_DOUBTS, sizeof(Doubt));
  Hard hardest[KEPT];
  for (size_t i = 0; i < KEPT; ++i)
    hardest[i].distance = INFINITY;
  Tally tally = {0};
  uint64_t tried = 0;
  size_t judged = 0;
  size_t wrong = 0;
  while (tried < wanted) {
    uint64_t start = ((trial->seed - 1) << 40) + tried;
    uint64_t count = wanted - tried < LAUNCH ? wanted - tried : LAUNCH;
    size_t groups = (count - 1) / STRIDE / DEFAULT_GROUP_SIZE + 1;
    tally.doubt_count = tally.strides = 0;
    Buffer buffers[] = {
        {&start, sizeof start}, {&tally, sizeof tally}, {doubts, MAX_DOUBTS * sizeof(Doubt)}};
    device_run(trial->device, trial->program, "sweep", range_of(groups * DEFAULT_GROUP_SIZE),
               buffers, COUNT(buffers));
    if (tally.strides != groups * DEFAULT_GROUP_SIZE)
      die("the sweep of %s did not finish", function->name);
    tried += (uint64_t)tally.strides * STRIDE;
    // Those that found no room count as wrong.
    size_t listed = tally.doubt_count < MAX_DOUBTS ? tally.doubt_count : MAX_DOUBTS;
    for (const Doubt *doubt = doubts; doubt < doubts + listed; ++doubt) {
      uint32_t expected = right_result(function, doubt->arguments);
      uint32_t result = doubt->results[doubt->results[0] == expected];
      if (result != expected && wrong++ < MAX_SHOWN)
        print_failure(function, doubt->arguments, result);
      rank(hardest, (Hard){doubt->arguments, distance_from_tie(function, doubt->arguments)});
    }
    wrong += tally.doubt_count - listed;
    judged += listed;
  }
  for (const Hard *hard = hardest; hard < hardest + KEPT && hard->distance < 1; ++hard)
    printf("hardest\t%s\t%08x\t%08x\t%.1f\n", function->name, hard->arguments.x, hard->arguments.y,
           log2(hard->distance));
  printf("%-7s %zu wrong of %zu, %zu judged by MPFR, %.2f of the first pass's bound\n",
         function->name, wrong, (size_t)tried, judged, tally.greatest_share);
  free(doubts);
  return wrong == 0 && tally.greatest_share < 1;
}

int main(int argc, char **argv) {
  Suite suite = {.name = "cr-sweep",
                 .subject_count = FUNCTION_COUNT,
                 .default_samples = 10000000000,
                 .subject_name = subject_name,
                 .write_source = write_source,
                 .check = check};
  return suite_main(&suite, argc, argv);
}
