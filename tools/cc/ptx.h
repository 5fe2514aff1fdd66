// What LLVM leaves undone on ptx.
#pragma once

#include "kernels.h"
#include "options.h"

// In the optimised module, takes the cheaper square root that OpenCL allows.
char *approximate_roots(const char *ir, const Options *options);

char *keep_loops_rolled(const char *ir);

// Names the real GPU in LLVM's PTX, and gives each kernel its directives.
char *finish_ptx(const char *ptx, Kernels kernels, const Options *options);
