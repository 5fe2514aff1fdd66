// The routes that the public header picks in OpenCL C 1.2, for the last rows of the tables.
#include <clc/float_atomics.h>

#define ROWS(SPACE, T)                                                                     \
  T just__clc_atomic_add__##SPACE##__##T(SPACE T *p, T x) { return clc_atomic_add(p, x); } \
  void just__clc_atomic_accumulate__##SPACE##__##T(SPACE T *p, T x) { clc_atomic_accumulate(p, x); }

ROWS(global, float)
ROWS(local, float)
ROWS(global, double)
ROWS(local, double)
