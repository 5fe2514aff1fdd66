// printf's two ends on ptx: the variadic call, and the driver.
#include "clcrt/printf/printf.h"

// __builtin_va_start refuses OpenCL C's pointers, so the intrinsic is called by its name.
#if __clang_major__ >= 19
void __clc_va_start(private void *list) __asm("llvm.va_start.p0");
#else
void __clc_va_start(private void *list) __asm("llvm.va_start");
#endif

// From LLVM 19 the caller packs the arguments, and the list is their address. It does not tell
// their size, or whether the kernel has double, as it has by default. LLVM 15 can generate neither
// this function nor a call of it, but its bitcode still serves the later compilers.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): clang calls it st
int printf(constant const char *format, ...) {
private
  const void *arguments;
  __clc_va_start(&arguments);
  return __clc_printf(format, arguments, ULONG_MAX, sizeof(double));
}

int vprintf(private const char *format, private const void *arguments);

bool __clc_print_string(private const char *string) {
  const char format[] = "%s";
  return vprintf(format, &string) >= 0;
}
