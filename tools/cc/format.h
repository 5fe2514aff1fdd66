// printf's formats, as they stand in LLVM's text.
#pragma once

#include "support.h"

// The string constant that an argument of the call on that line points to, with LLVM's escapes and
// without its NUL. NULL if the argument is anything else.
const char *literal_argument(List ir, size_t line, const char *argument);

// An array constant with those characters, and NULs after them up to a multiple of the size.
const char *array_of(const char *literal, size_t multiple);

// %[flags][width][.precision][vN][length]specifier, and the text before it.
typedef struct {
  const char *before;
  const char *field; // flags, width and precision
  int components;    // 0 for a scalar
  const char *length;
  char specifier; // 0 at the end of the format
} Conversion;

// Steps over the next conversion.
Conversion next_conversion(const char **format);
