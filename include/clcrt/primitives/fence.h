// What keeps the library's arithmetic as written inside a kernel built with -cl-fast-relaxed-math.
// Only the relaxed flavour has these, and no source calls them: cmake/fence.sed puts them in.
#pragma once

#include "clcrt/base.h"

// x, with no trace for LLVM of how it was computed.
CLC_PRIMITIVE float __clc_fence(float x);
CLC_PRIMITIVE double __clc_fence(double x);

// a * b, rounded, which no compiler may fuse with a later sum.
CLC_PRIMITIVE float __clc_fenced_product(float a, float b);
CLC_PRIMITIVE double __clc_fenced_product(double a, double b);

// Defines a fence from the constraint for a register that holds a T.
#define CLC_DEFINE_FENCE(T, REGISTER) \
  CLC_PRIMITIVE T __clc_fence(T x) {  \
    __asm__("" : "+" REGISTER(x));    \
    return x;                         \
  }
