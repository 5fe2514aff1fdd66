// Zink gives a constant the type of its first use, and emits invalid SPIR-V unless the 64-bit zero,
// which also indexes the kernel's arguments, is unsigned. So before a builtin can use 0.0, this
// uses the unsigned zero in a way that Mesa cannot fold. It changes only one bit of some NaNs.
#include "clcrt/math/double.h"

CLC_FUNCTION double __clc_admit(double x) {
  return as_double(as_ulong(x) ^ (__clc_high_word(x) == -1 ? 2UL : 0UL));
}
