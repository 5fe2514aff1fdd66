// From sm_80, the lanes that accumulate at one address sum their operands first, on either route.
#include <clc/float_atomics.h>

// CHECK: activemask.b32
// CHECK-COUNT-2: shfl.sync.idx.b32
// CHECK: vote.sync.ballot.b32
// CHECK-COUNT-5: shfl.sync.idx.b32
// CHECK: atom.{{.*}}add.f32
kernel void merged(global float *p) { clc_atomic_accumulate(p, p[1]); }
