// The checks on one route to the atomics, for one type and address space.
#pragma once

#include "generic/atomic/meaning.h"
#include "rig/suite.h"

#define BIT(index) (1u << (index))

enum {
  ARITHMETIC = BIT(ADD) | BIT(SUBTRACT) | BIT(MINIMUM) | BIT(MAXIMUM),
  HEADER_OPERATIONS = ARITHMETIC | BIT(ACCUMULATE),
};

typedef enum { GLOBAL, LOCAL, GENERIC, SPACE_COUNT } Space;

typedef struct {
  const char *route; // as contention.inc names it
  const Type *type;
  Space space;
  unsigned operations; // a BIT for each
} Subject;

// The caller frees it.
char *subject_name(const Subject *subject);

void subject_write_source(const Subject *subject, FILE *source);

// Runs each operation under contention and on every pair of special values, and prints the outcome.
bool subject_check(const Subject *subject, const Trial *trial);
