// Clover gives no printf buffer to the kernels that it compiles for amdgcn, so each printf returns
// -1. LLVM makes the call only after Clover has linked the library; being weak keeps this till
// then.
#include "clcrt/base.h"

__attribute__((weak)) global char *__printf_alloc(__attribute__((unused)) uint size) { return 0; }
