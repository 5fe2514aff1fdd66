// Sums and differences that cannot overflow.
#include "clcrt/componentwise.h"

// Older clangs promote a narrow scalar to int first. The clamp is for those, and else folds away.
#define CLC_SATURATED(T, N, OPERATION) CLC_CLAMP(T##N, OPERATION, CLC_MIN_OF(T), CLC_MAX_OF(T))

// x + y = 2 (x & y) + (x ^ y) = 2 (x | y) - (x ^ y).
#define CLC_SUMS(N, T, S, U)                                                  \
  CLC_BUILTIN T##N hadd(T##N x, T##N y) { return (x & y) + ((x ^ y) >> 1); }  \
  CLC_BUILTIN T##N rhadd(T##N x, T##N y) { return (x | y) - ((x ^ y) >> 1); } \
  CLC_BUILTIN T##N add_sat(T##N x, T##N y) {                                  \
    return CLC_SATURATED(T, N, __builtin_elementwise_add_sat(x, y));          \
  }                                                                           \
  CLC_BUILTIN T##N sub_sat(T##N x, T##N y) {                                  \
    return CLC_SATURATED(T, N, __builtin_elementwise_sub_sat(x, y));          \
  }
CLC_FOR_INTEGER(CLC_FOR_WIDTHS, CLC_SUMS)
