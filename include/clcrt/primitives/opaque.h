// Keeps the library's arithmetic as it is written, on a target whose compiler is LLVM.
//
// Two of a kernel's options are settings of the whole back end, and so reach the library's code.
// -ffp-contract=fast fuses any product with a sum. Before LLVM 22, -cl-unsafe-math-optimizations
// also folds (a + b) - a and regroups constants. Empty assembly hides a value from both.
#pragma once

#include "clcrt/base.h"

// REGISTER is the constraint for a register that holds a T. A constant is left to be folded.
#define CLC_DEFINE_OPAQUE(T, REGISTER)           \
  CLC_INLINE T __clc_in_register(T x) {          \
    T hidden = x;                                \
    __asm__("" : "+" REGISTER(hidden));          \
    return __builtin_constant_p(x) ? x : hidden; \
  }                                              \
  CLC_PRIMITIVE T __clc_opaque(T x) { return __clang_major__ < 22 ? __clc_in_register(x) : x; }

// Where no compiler comes after LLVM, a hidden product stays rounded.
#define CLC_DEFINE_UNFUSED_PRODUCT(T) \
  CLC_PRIMITIVE T __clc_unfused_product(T a, T b) { return __clc_in_register(a * b); }
