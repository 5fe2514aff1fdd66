#include "clcrt/convert.h"
#include "clcrt/math/half.h"

// Every GPU that has half arithmetic, from gfx8 on, has this instruction.
CLC_PRIMITIVE half __clc_fma(half a, half b, half c) { return __builtin_fmaf16(a, b, c); }

// LLVM 19 to 22 join a product with its rounding to half by adding +0, which loses the sign of -0.
// So the conversions hide where their argument comes from.
CLC_PRIMITIVE half __clc_cast_half(float x) {
  __asm("" : "+v"(x));
  return (half)x;
}

CLC_FUNCTION half __clc_ldexp(half x, int n) {
  return __clc_cast_half(__clc_ldexp(__clc_widen(x), n));
}
