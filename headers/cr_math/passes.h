// The two passes of a function, and its public forms.
//
// __clc_cr_NAME takes and returns bits. It works in integers, and is right for every argument.
// __clc_cr_NAME_guess works in pairs, where there are any. It goes first, and its answer stands if
// every number within its error bound rounds to the same float.
#pragma once

#include "pair.h"
#include "wide.h"

#ifdef __CLC_CR_HAS_PAIRS

typedef struct {
  bool applies; // to this argument
  float2 value;
  float error; // relative to the value
  uint adjust; // is added to the rounded value's bits, to scale or negate it
} __clc_cr_guess;

#define __CLC_CR_TRY(GUESS)                                                                     \
  __clc_cr_guess guess = GUESS;                                                                 \
  float2 value = guess.value;                                                                   \
  uint outer = as_uint(__clc_cr_add(value.hi, __clc_cr_fma(value.hi, guess.error, value.lo)));  \
  uint inner = as_uint(__clc_cr_add(value.hi, __clc_cr_fma(value.hi, -guess.error, value.lo))); \
  if (__builtin_expect(guess.applies && outer == inner, 1))                                     \
  return as_float(outer + guess.adjust)
#define __CLC_CR_INTEGER_PASS static __attribute__((__noinline__, __unused__))

#else

#define __CLC_CR_TRY(GUESS)
#define __CLC_CR_INTEGER_PASS static __attribute__((__unused__))

#endif

// CALL(NAME, PART) calls NAME on that part of each argument.
#define __CLC_CR_VECTOR(NAME, T, PARAMETERS, CALL, FIRST, SECOND) \
  __CLC_CR_INLINE T NAME PARAMETERS(T) { return (T)(CALL(NAME, FIRST), CALL(NAME, SECOND)); }
#define __CLC_CR_VECTORS(NAME, PARAMETERS, CALL)          \
  __CLC_CR_VECTOR(NAME, float2, PARAMETERS, CALL, lo, hi) \
  __CLC_CR_VECTOR(NAME, float3, PARAMETERS, CALL, lo, s2) \
  __CLC_CR_VECTOR(NAME, float4, PARAMETERS, CALL, lo, hi) \
  __CLC_CR_VECTOR(NAME, float8, PARAMETERS, CALL, lo, hi) \
  __CLC_CR_VECTOR(NAME, float16, PARAMETERS, CALL, lo, hi)

#define __CLC_CR_PARAMETERS_1(T) (T x)
#define __CLC_CR_CALL_1(NAME, PART) NAME(x.PART)
#define __CLC_CR_EXPORT_1(NAME)            \
  __CLC_CR_INLINE float NAME(float x) {    \
    __CLC_CR_TRY(__##NAME##_guess(x));     \
    return as_float(__##NAME(as_uint(x))); \
  }                                        \
  __CLC_CR_VECTORS(NAME, __CLC_CR_PARAMETERS_1, __CLC_CR_CALL_1)

#define __CLC_CR_PARAMETERS_2(T) (T x, T y)
#define __CLC_CR_CALL_2(NAME, PART) NAME(x.PART, y.PART)
#define __CLC_CR_EXPORT_2(NAME)                        \
  __CLC_CR_INLINE float NAME(float x, float y) {       \
    __CLC_CR_TRY(__##NAME##_guess(x, y));              \
    return as_float(__##NAME(as_uint(x), as_uint(y))); \
  }                                                    \
  __CLC_CR_VECTORS(NAME, __CLC_CR_PARAMETERS_2, __CLC_CR_CALL_2)
