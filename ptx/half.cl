#include "clcrt/math/half.h"

// LLVM's own form of this instruction would flush half subnormals in a kernel that flushes float.
CLC_PRIMITIVE half __clc_fma(half a, half b, half c) {
  ushort result;
  __asm__("fma.rn.f16 %0, %1, %2, %3;"
          : "=h"(result)
          : "h"(as_ushort(a)), "h"(as_ushort(b)), "h"(as_ushort(c)));
  return as_half(result);
}
