// Tells the optimiser that the program is whole.
#pragma once

#include "kernels.h"

// Makes all but the kernels and the hooks internal, so that what is unused or inlined is dropped.
void internalize(List ir);

// A GPU cannot call a kernel, so each such call is inlined. So is the body that clang 21 and later
// move out of each kernel, and would leave behind a call.
void inline_kernel_calls(List ir, Kernels kernels);

// Defines one of the library's hooks, unless the program does. The type is LLVM's.
void answer_hook(List *ir, const char *hook, const char *type, int answer);

// The version of HSA's code objects that the program's flags name, or 0.
int code_object_version(List ir);

// Hooks must be visible while the library is linked, so the optimiser cannot drop them itself.
char *without_spent_hooks(const char *ir);

// Fails if the linked program needs something that no driver supplies, and names it.
void check_defined(List ir);
