// The functions that the benchmarks measure, and their two sets of inputs.
#pragma once

#include "rig/format.h"
#include "rig/random.h"

typedef struct {
  double low;
  double high;
  // The domain, for the set that is spread over its exponents: the greatest magnitude in float and
  // in double, or 0 for no limit. Negative arguments are in it if low is negative.
  double greatest[2];
} Argument;

typedef struct {
  const char *name;
  const char *cuda_name; // of its double form, or NULL if CUDA has none
  const char *arguments; // f for the floating-point type, i for int
  Argument first;
  Argument others;
  bool float_only;
} Function;

extern const Function functions[];
extern const size_t function_count;

// ORDINARY is uniform between low and high. SPREAD gives each exponent of the domain equal weight.
typedef enum { ORDINARY, SPREAD, INPUT_SET_COUNT } InputSet;

double draw_argument(const Argument *argument, const Format *format, InputSet set, Random *random);
