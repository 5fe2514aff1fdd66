// select, bitselect, any and all.
#include "clcrt/componentwise.h"

// Like select, the operator tests a scalar against zero and a component by its top bit.
// LLVM would make a sum of (x & ~m) | (y & m), and regroup it with its neighbours. The form with
// exclusive ors stays whole, and becomes one instruction.
#define CLC_SELECTS(N, T, S, U)                                                     \
  CLC_BUILTIN T##N select(T##N x, T##N y, S##N take_y) { return take_y ? y : x; }   \
  CLC_BUILTIN T##N select(T##N x, T##N y, U##N take_y) { return take_y ? y : x; }   \
  CLC_BUILTIN T##N bitselect(T##N x, T##N y, T##N take_y) {                         \
    U##N bits = as_##U##N(x) ^ ((as_##U##N(x) ^ as_##U##N(y)) & as_##U##N(take_y)); \
    return as_##T##N(bits);                                                         \
  }
CLC_FOR_ANY_TYPE(CLC_FOR_WIDTHS, CLC_SELECTS)

#define CLC_SCALAR_ANY_ALL(N, T, S, U)       \
  CLC_BUILTIN int any(T x) { return x < 0; } \
  CLC_BUILTIN int all(T x) { return x < 0; }
// LLVM would turn its own reduction of comparisons into arithmetic on a mask.
#define CLC_FOLD_SIGNS(NAME, N, T, OP) \
  CLC_BUILTIN int NAME(T##N x) {       \
    T folded = x[0];                   \
    for (int i = 1; i < (N); ++i)      \
      folded OP x[i];                  \
    return folded < 0;                 \
  }
#define CLC_VECTOR_ANY_ALL(N, T, S, U) CLC_FOLD_SIGNS(any, N, T, |=) CLC_FOLD_SIGNS(all, N, T, &=)
CLC_FOR_SIGNED(CLC_FOR_SCALAR, CLC_SCALAR_ANY_ALL)
CLC_FOR_SIGNED(CLC_FOR_VECTOR_WIDTHS, CLC_VECTOR_ANY_ALL)
