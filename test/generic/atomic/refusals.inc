// The public header names the reason for a type that it cannot serve. For clang's -verify.
#undef cl_khr_int64_base_atomics
#include <clc/float_atomics.h>

// expected-note@clc/float_atomics.h:* 1+ {{marked unavailable}}
kernel void refused(global double *wide, local half *narrow, global float *served) {
  clc_atomic_add(wide, 1.0);           // expected-error {{need cl_khr_int64_base_atomics}}
  clc_atomic_max(wide, 1.0f);          // expected-error {{need cl_khr_int64_base_atomics}}
  clc_atomic_accumulate(narrow, 1.0f); // expected-error {{need cl_ext_float_atomics}}
  clc_atomic_add(served, 1.0);
  clc_atomic_min(served, 1);
}
