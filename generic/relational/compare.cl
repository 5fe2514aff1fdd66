// Comparisons and classes. OpenCL C's operators already give 1 for a scalar and -1 in a component.
#include "clcrt/componentwise.h"

#define CLC_LEAST_NORMAL_half HALF_MIN
#define CLC_LEAST_NORMAL_float FLT_MIN
#define CLC_LEAST_NORMAL_double DBL_MIN

#define CLC_PREDICATES(N, R, T, S)                                                      \
  CLC_BUILTIN R isequal(T##N x, T##N y) { return x == y; }                              \
  CLC_BUILTIN R isnotequal(T##N x, T##N y) { return x != y; }                           \
  CLC_BUILTIN R isgreater(T##N x, T##N y) { return x > y; }                             \
  CLC_BUILTIN R isgreaterequal(T##N x, T##N y) { return x >= y; }                       \
  CLC_BUILTIN R isless(T##N x, T##N y) { return x < y; }                                \
  CLC_BUILTIN R islessequal(T##N x, T##N y) { return x <= y; }                          \
  CLC_BUILTIN R islessgreater(T##N x, T##N y) { return x < y || x > y; }                \
  CLC_BUILTIN R isordered(T##N x, T##N y) { return x == x && y == y; }                  \
  CLC_BUILTIN R isunordered(T##N x, T##N y) { return x != x || y != y; }                \
  CLC_BUILTIN R isnan(T##N x) { return x != x; }                                        \
  CLC_BUILTIN R isinf(T##N x) { return __builtin_elementwise_abs(x) == (T)INFINITY; }   \
  CLC_BUILTIN R isfinite(T##N x) { return __builtin_elementwise_abs(x) < (T)INFINITY; } \
  CLC_BUILTIN R isnormal(T##N x) {                                                      \
    T##N magnitude = __builtin_elementwise_abs(x);                                      \
    return magnitude >= CLC_LEAST_NORMAL_##T && magnitude < (T)INFINITY;                \
  }                                                                                     \
  CLC_BUILTIN R signbit(T##N x) { return as_##S##N(x) < (S)0; }

#define CLC_SCALAR_PREDICATES(N, T, S, U) CLC_PREDICATES(N, int, T, S)
#define CLC_VECTOR_PREDICATES(N, T, S, U) CLC_PREDICATES(N, S##N, T, S)
CLC_FOR_FLOATING(CLC_FOR_SCALAR, CLC_SCALAR_PREDICATES)
CLC_FOR_FLOATING(CLC_FOR_VECTOR_WIDTHS, CLC_VECTOR_PREDICATES)
