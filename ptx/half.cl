// In a kernel that flushes float subnormals, LLVM's instructions on half flush too. It would also
// narrow comparisons of a widened half to those. It cannot see into these.
#include "clcrt/math/half.h"

CLC_PRIMITIVE float __clc_widen(half x) {
  float result;
  __asm__("cvt.f32.f16 %0, %1;" : "=f"(result) : "h"(as_ushort(x)));
  return result;
}

CLC_PRIMITIVE half __clc_fma(half a, half b, half c) {
  ushort result;
  __asm__("fma.rn.f16 %0, %1, %2, %3;"
          : "=h"(result)
          : "h"(as_ushort(a)), "h"(as_ushort(b)), "h"(as_ushort(c)));
  return as_half(result);
}
