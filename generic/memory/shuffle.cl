// shuffle and shuffle2, from M components to N. Types of one size share the work as unsigned
// integers.
#include "clcrt/componentwise.h"

#define CLC_FOR_SHUFFLES_TO(N, MACRO, ...) \
  MACRO(2, N, __VA_ARGS__)                 \
  MACRO(4, N, __VA_ARGS__) MACRO(8, N, __VA_ARGS__) MACRO(16, N, __VA_ARGS__)
#define CLC_FOR_SHUFFLES(MACRO, ...)         \
  CLC_FOR_SHUFFLES_TO(2, MACRO, __VA_ARGS__) \
  CLC_FOR_SHUFFLES_TO(4, MACRO, __VA_ARGS__) \
  CLC_FOR_SHUFFLES_TO(8, MACRO, __VA_ARGS__) \
  CLC_FOR_SHUFFLES_TO(16, MACRO, __VA_ARGS__)

#define CLC_SHUFFLE_BITS(M, N, T, S, U)                                             \
  CLC_STATIC U##N __clc_shuffle(U##M x, U##N mask) {                                \
    U##N component = mask & (U)(M - 1);                                             \
    CLC_COMPONENTS(U, N, x[component[i]])                                           \
  }                                                                                 \
  CLC_INLINE U##N __clc_shuffle2(U##M x, U##M y, U##N mask) {                       \
    return (mask & (U)M) != (U)0 ? __clc_shuffle(y, mask) : __clc_shuffle(x, mask); \
  }
CLC_FOR_UNSIGNED(CLC_FOR_SHUFFLES, CLC_SHUFFLE_BITS)

#define CLC_SHUFFLES(M, N, T, S, U)                                     \
  CLC_BUILTIN T##N shuffle(T##M x, U##N mask) {                         \
    return as_##T##N(__clc_shuffle(as_##U##M(x), mask));                \
  }                                                                     \
  CLC_BUILTIN T##N shuffle2(T##M x, T##M y, U##N mask) {                \
    return as_##T##N(__clc_shuffle2(as_##U##M(x), as_##U##M(y), mask)); \
  }
CLC_FOR_ANY_TYPE(CLC_FOR_SHUFFLES, CLC_SHUFFLES)
