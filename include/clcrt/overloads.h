// Stamps out a builtin at every width and address space from its scalar form, __clc_<name>.
#pragma once

#include "clcrt/base.h"

// Each of these expands MACRO(item, ...) once for each item. A scalar's width is empty.
#define CLC_FOR_VECTOR_WIDTHS(MACRO, ...) \
  MACRO(2, __VA_ARGS__)                   \
  MACRO(3, __VA_ARGS__) MACRO(4, __VA_ARGS__) MACRO(8, __VA_ARGS__) MACRO(16, __VA_ARGS__)
#define CLC_FOR_WIDTHS(MACRO, ...) MACRO(, __VA_ARGS__) CLC_FOR_VECTOR_WIDTHS(MACRO, __VA_ARGS__)

#ifdef CLC_PRIVATE_IS_GENERIC
#define CLC_FOR_WRITABLE_SPACES(MACRO, ...) \
  MACRO(global, __VA_ARGS__) MACRO(local, __VA_ARGS__) MACRO(private, __VA_ARGS__)
#else
#define CLC_FOR_WRITABLE_SPACES(MACRO, ...) \
  MACRO(global, __VA_ARGS__)                \
  MACRO(local, __VA_ARGS__) MACRO(private, __VA_ARGS__) MACRO(generic, __VA_ARGS__)
#endif

#define CLC_FOR_READABLE_SPACES(MACRO, ...) \
  MACRO(constant, __VA_ARGS__) CLC_FOR_WRITABLE_SPACES(MACRO, __VA_ARGS__)

// The body of a vector function whose lane i is LANE.
#define CLC_LANES(R, N, LANE)   \
  R##N result = 0;              \
  for (int i = 0; i < (N); ++i) \
    result[i] = (LANE);         \
  return result;

// In a SPIR-V module a loop over 8 or 16 lanes stays a loop, and Mesa would make each variable
// index a chain of selects, at every start. There, the loop works on lane 0 and rotates its
// vectors.
#ifdef CLC_WIDE_LOOPS_STAY
#define CLC_ROTATES(N) ((N) > 4)
#else
#define CLC_ROTATES(N) false
#endif
#define CLC_ROTATED_2 s10
#define CLC_ROTATED_3 s120
#define CLC_ROTATED_4 s1230
#define CLC_ROTATED_8 s12345670
#define CLC_ROTATED_16 s123456789abcdef0

// In a loop with the counter i: the lane of v whose turn it is, and the step to the next.
#define CLC_LANE(N, v) (v)[CLC_ROTATES(N) ? 0 : i]
#define CLC_ADVANCE(N, v) (CLC_ROTATES(N) ? (void)((v) = (v).CLC_ROTATED_##N) : (void)0)

// The body of a vector function. ADVANCE steps its arguments.
#define CLC_LANE_LOOP(R, N, LANE, ADVANCE)                         \
  R##N result = 0;                                                 \
  for (int i = 0; i < (N); ++i, CLC_ADVANCE(N, result), (ADVANCE)) \
    CLC_LANE(N, result) = (LANE);                                  \
  return result;

#define CLC_VECTOR_1(N, R, NAME, X)                                      \
  CLC_BUILTIN R##N NAME(X##N x) {                                        \
    CLC_LANE_LOOP(R, N, __clc_##NAME(CLC_LANE(N, x)), CLC_ADVANCE(N, x)) \
  }
#define CLC_VECTOR_2(N, R, NAME, X, Y)                                \
  CLC_BUILTIN R##N NAME(X##N x, Y##N y) {                             \
    CLC_LANE_LOOP(R, N, __clc_##NAME(CLC_LANE(N, x), CLC_LANE(N, y)), \
                  (CLC_ADVANCE(N, x), CLC_ADVANCE(N, y)))             \
  }
#define CLC_VECTOR_3(N, R, NAME, X, Y, Z)                                             \
  CLC_BUILTIN R##N NAME(X##N x, Y##N y, Z##N z) {                                     \
    CLC_LANE_LOOP(R, N, __clc_##NAME(CLC_LANE(N, x), CLC_LANE(N, y), CLC_LANE(N, z)), \
                  (CLC_ADVANCE(N, x), CLC_ADVANCE(N, y), CLC_ADVANCE(N, z)))          \
  }

// R NAME(X), R NAME(X, Y) and R NAME(X, Y, Z), at every width.
#define CLC_EXPORT_1(R, NAME, X)                      \
  CLC_BUILTIN R NAME(X x) { return __clc_##NAME(x); } \
  CLC_FOR_VECTOR_WIDTHS(CLC_VECTOR_1, R, NAME, X)
#define CLC_EXPORT_2(R, NAME, X, Y)                           \
  CLC_BUILTIN R NAME(X x, Y y) { return __clc_##NAME(x, y); } \
  CLC_FOR_VECTOR_WIDTHS(CLC_VECTOR_2, R, NAME, X, Y)
#define CLC_EXPORT_3(R, NAME, X, Y, Z)                                \
  CLC_BUILTIN R NAME(X x, Y y, Z z) { return __clc_##NAME(x, y, z); } \
  CLC_FOR_VECTOR_WIDTHS(CLC_VECTOR_3, R, NAME, X, Y, Z)

// The forms whose second argument stays scalar, such as ldexp(float4, int).
#define CLC_VECTOR_SCALAR(N, R, NAME, X, Y) \
  CLC_BUILTIN R##N NAME(X##N x, Y y) { CLC_LANES(R, N, __clc_##NAME(x[i], y)) }
#define CLC_EXPORT_VECTOR_SCALAR(R, NAME, X, Y) \
  CLC_FOR_VECTOR_WIDTHS(CLC_VECTOR_SCALAR, R, NAME, X, Y)

// Builtins with a second result. The scalar form writes it through a private pointer; one vector
// form a width does the same, and serves every address space.
#define CLC_OUT_LANES(T, OUT, N, LANE, ADVANCE)                                               \
  T##N result = 0;                                                                            \
  OUT##N seconds = 0;                                                                         \
  for (int i = 0; i < (N); ++i, CLC_ADVANCE(N, result), CLC_ADVANCE(N, seconds), (ADVANCE)) { \
    OUT second;                                                                               \
    CLC_LANE(N, result) = (LANE);                                                             \
    CLC_LANE(N, seconds) = second;                                                            \
  }                                                                                           \
  *out = seconds;                                                                             \
  return result;
#define CLC_OUT_STORE(T, OUT, CALL) \
  OUT second;                       \
  T result = (CALL);                \
  *out = second;                    \
  return result;

#define CLC_OUT_VECTOR_1(N, T, NAME, OUT)                                              \
  CLC_STATIC T##N __clc_##NAME(T##N x, private OUT##N *out) {                          \
    CLC_OUT_LANES(T, OUT, N, __clc_##NAME(CLC_LANE(N, x), &second), CLC_ADVANCE(N, x)) \
  }
#define CLC_OUT_VECTOR_2(N, T, NAME, OUT)                                           \
  CLC_STATIC T##N __clc_##NAME(T##N x, T##N y, private OUT##N *out) {               \
    CLC_OUT_LANES(T, OUT, N, __clc_##NAME(CLC_LANE(N, x), CLC_LANE(N, y), &second), \
                  (CLC_ADVANCE(N, x), CLC_ADVANCE(N, y)))                           \
  }
#define CLC_OUT_SPACE_1(SPACE, T, NAME, OUT) \
  CLC_BUILTIN T NAME(T x, SPACE OUT *out) { CLC_OUT_STORE(T, OUT, __clc_##NAME(x, &second)) }
#define CLC_OUT_SPACE_2(SPACE, T, NAME, OUT)           \
  CLC_BUILTIN T NAME(T x, T y, SPACE OUT *out) {       \
    CLC_OUT_STORE(T, OUT, __clc_##NAME(x, y, &second)) \
  }
#define CLC_OUT_SPACES(N, FORM, T, NAME, OUT) CLC_FOR_WRITABLE_SPACES(FORM, T##N, NAME, OUT##N)

// T NAME(T, OUT *) and T NAME(T, T, OUT *), at every width and in every address space.
#define CLC_EXPORT_1_OUT(T, NAME, OUT)                  \
  CLC_FOR_VECTOR_WIDTHS(CLC_OUT_VECTOR_1, T, NAME, OUT) \
  CLC_FOR_WIDTHS(CLC_OUT_SPACES, CLC_OUT_SPACE_1, T, NAME, OUT)
#define CLC_EXPORT_2_OUT(T, NAME, OUT)                  \
  CLC_FOR_VECTOR_WIDTHS(CLC_OUT_VECTOR_2, T, NAME, OUT) \
  CLC_FOR_WIDTHS(CLC_OUT_SPACES, CLC_OUT_SPACE_2, T, NAME, OUT)
