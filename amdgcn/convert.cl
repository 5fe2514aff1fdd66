// A cast becomes an instruction that saturates and turns NaN into 0, which LLVM does not promise.
// The empty assembly keeps it from reasoning about the range. The instruction itself must stay
// outside the assembly, or LLVM would leave out the wait that some GPUs need before it.
#include "clcrt/convert.h"

#define CLC_SATURATING_CAST(R, X)           \
  CLC_FUNCTION R __clc_saturated_##R(X x) { \
    __asm("" : "+v"(x));                    \
    R result = (R)x;                        \
    __asm("" : "+v"(result));               \
    return result;                          \
  }
CLC_SATURATING_CAST(int, float)
CLC_SATURATING_CAST(uint, float)
CLC_SATURATING_CAST(int, double)
CLC_SATURATING_CAST(uint, double)
