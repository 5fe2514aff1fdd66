// Clang's flags for ptx and amdgcn. No other file knows them.
#pragma once

#include "options.h"

// For every step: the GPU, the arithmetic, and how hard to optimise.
List code_flags(const Options *options);

// For reading OpenCL C.
List source_flags(const Options *options);

// The bitcode that has the builtins, and the flags that link it.
List library_files(const Options *options);
List library_flags(const Options *options);

// What one run of clang needs to come as near as it can to this command.
List embedding_flags(const Options *options);
