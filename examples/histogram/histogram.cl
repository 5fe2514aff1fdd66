// histogram.c pastes the header before this file. Including it works too.
#ifndef CLC_FLOAT_ATOMICS_H
#include <clc/float_atomics.h>
#endif

// Adds each sample's weight to its bin, and keeps the heaviest weight of each bin.
kernel void histogram(global const int *bins, global const float *weights, global float *totals,
                      global float *heaviest) {
  size_t i = get_global_id(0);
  clc_atomic_accumulate(&totals[bins[i]], weights[i]);
  clc_atomic_max(&heaviest[bins[i]], weights[i]);
}
