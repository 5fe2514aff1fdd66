// Tries one builtin on pairs of 16-bit arguments. pairs.c defines the macros below for each; here
// they stand as for hadd.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#ifndef BUILTIN
#define BUILTIN hadd
#define X short
#define Y short
#define NUMBER int
#define EXPECTED ((a + b) >> 1)
#endif

enum { PATTERNS = 1 << 16 };

#define PASTE(TYPE, N) TYPE##N
#define WIDE(TYPE, N) PASTE(TYPE, N)
#define NUMBERS(N) WIDE(NUMBER, N)
#define TO_NUMBER(x) ((NUMBER)(x))
#define TO_NUMBER16(x) __builtin_convertvector(x, NUMBERS(16))

// The call takes bit patterns, and the formula the numbers a and b that the host says they stand
// for. So the compiler cannot prove the two equal and drop both.
#define FIND_WRONG(N, COMPONENTS, wrong)                                           \
  int##N wrong = 0;                                                                \
  for (uint i = 0; i < PATTERNS / (COMPONENTS); ++i) {                             \
    WIDE(X, N) x = ((global const WIDE(X, N) *)xs)[i];                             \
    NUMBERS(N) a = ((global const NUMBERS(N) *)as)[i];                             \
    NUMBERS(N) b = bs[id];                                                         \
    NUMBERS(N) result = TO_NUMBER##N(BUILTIN(x, (WIDE(Y, N))ys[id]));              \
    NUMBERS(N) expected = TO_NUMBER##N(EXPECTED);                                  \
    wrong |= (result != expected) & ((result == result) | (expected == expected)); \
  }

// Each work-item takes one second argument, beside every first one, as scalars and as vectors.
kernel void pairs(global const X *xs, global const NUMBER *as, global const Y *ys,
                  global const NUMBER *bs, global int *failed) {
  uint id = get_global_id(0);
  FIND_WRONG(, 1, scalars)
  FIND_WRONG(16, 16, components)
  failed[id] = scalars || any(components);
}
