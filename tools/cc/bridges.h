// A builtin that takes a pointer, an event or an image has another mangled name or other types on a
// GPU than in SPIR, and they vary with LLVM's version. So clang compiles a call of each.
#pragma once

#include "options.h"

typedef struct {
  const char *module;     // to be linked after the program
  const char *attributes; // those that clang gives a function under these options, in braces
} Bridges;

// Defines those builtins in the program, as calls of the bridges.
Bridges bridge_builtins(const Options *options, List *ir);
