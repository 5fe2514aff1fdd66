// Reads the input files, whatever their kinds.
#pragma once

#include "options.h"

typedef struct {
  const char *text; // one module in LLVM's text or, with -E, the sources
  List rules;       // for make, if -MD asks
} Program;

Program read_program(const Options *options);
