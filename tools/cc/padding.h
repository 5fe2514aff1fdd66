// LLVM's PTX back end writes a vector of three into a variable's first value without its padding,
// and so misplaces all that follows it.
#pragma once

// The module, with each such vector made one of four.
char *pad_vectors(const char *ir);
