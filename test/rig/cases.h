// The inputs of data/cases.tsv: kinds of fault that users of other libraries have met.
#pragma once

#include <stddef.h>

typedef struct {
  const char *function; // without its suffix
  const char *suffix;   // what follows the dot, or ""
  const char *type;
  const char *arguments[4];
  size_t argument_count;
  const char *expected;
  double allowed_ulp; // 0 asks for those exact bits, or any NaN
} Case;

// All the cases. Numbers stay text, since only the caller knows their types.
const Case *cases_load(size_t *count);
