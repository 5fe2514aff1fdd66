// Compares software fma with the hardware's instruction, bit for bit.
#include "rig/suite.h"
#include "rig/support.h"

#include <stdlib.h>

enum { TRIALS = 4096 };

typedef struct {
  uint32_t mismatches;
  float operands[3];
  uint32_t cancellations;
  uint32_t ties;
  uint32_t subnormals;
  uint32_t padding;
} Report;

static char *subject_name(size_t subject) {
  (void)subject;
  return text("fma");
}

static void write_source(size_t subject, const char *device_name, FILE *source) {
  (void)subject;
  (void)device_name;
  write_data_file(source, "software_fma.cl");
}

static bool check(size_t subject, const Trial *trial) {
  (void)subject;
  size_t items = (trial->samples / TRIALS / DEFAULT_GROUP_SIZE + 1) * DEFAULT_GROUP_SIZE;
  uint32_t control[] = {(uint32_t)trial->seed, TRIALS};
  Report *reports = allocate(items, sizeof(Report));
  Buffer buffers[] = {{control, sizeof control}, {reports, items * sizeof(Report)}};
  device_run(trial->device, trial->program, "compare", range_of(items), buffers, COUNT(buffers));

  size_t mismatches = 0;
  size_t cancellations = 0;
  size_t ties = 0;
  size_t subnormals = 0;
  for (const Report *report = reports; report < reports + items; ++report) {
    if (report->mismatches && !mismatches)
      printf("  fma(%a, %a, %a) differs\n", report->operands[0], report->operands[1],
             report->operands[2]);
    mismatches += report->mismatches;
    cancellations += report->cancellations;
    ties += report->ties;
    subnormals += report->subnormals;
  }
  printf(
      "%zu mismatches in %zu inputs, with %zu cancellations, %zu ties and %zu subnormal results\n",
      mismatches, items * TRIALS, cancellations, ties, subnormals);
  free(reports);
  return mismatches == 0 && cancellations && ties && subnormals;
}

int main(int argc, char **argv) {
  Suite suite = {.name = "software",
                 .subject_count = 1,
                 .default_samples = 10000000,
                 .subject_name = subject_name,
                 .write_source = write_source,
                 .check = check};
  return suite_main(&suite, argc, argv);
}
