// The common and geometric functions: their forms, references and bounds.
#pragma once

#include "rig/format.h"
#include "rig/random.h"

enum { MAX_OPERANDS = 3, MAX_LANES = 16 };

// The arguments of one call. A scalar argument of a mixed form is the same in every lane.
typedef struct {
  const Format *format;
  unsigned width;
  bool flushes; // the reference is to take subnormal differences for zeros
  double x[MAX_OPERANDS][MAX_LANES];
} Call;

// clcrt's bound is base + per_lane * width.
typedef struct {
  double base;
  double per_lane;
} Bound;

typedef struct {
  const char *name;
  unsigned arity;
  // One lane of the result. Long double has 11 bits to spare, and the range for any square.
  long double (*exact)(const Call *call, unsigned lane);
  void (*draw)(Call *call, Random *random);
  Bound bounds[FORMAT_COUNT];
  // If set, errors are in epsilons of this magnitude. Otherwise they are in ulp of the result.
  long double (*magnitude)(const Call *call, unsigned lane);
  unsigned min_width;
  unsigned max_width; // 0 for a lane-wise function, which has every width
  unsigned scalars;   // a bit for each argument that is scalar in the mixed form
  bool reduces;       // the result is a scalar
  bool either_zero;   // the sign of a zero result is open
  bool float_only;
  bool in_mesa; // Mesa asks the library for it
} Function;

extern const Function functions[];
extern const size_t function_count;
