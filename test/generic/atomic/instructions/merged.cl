// From sm_80, the lanes that accumulate at one address sum their operands first, on either route.
#include <clc/float_atomics.h>

// CHECK: activemask.b32
// CHECK-COUNT-2: shfl.sync.idx.b32
// CHECK: vote.sync.ballot.b32
//
// Each step has the mask of one block, and adds what it reads.
// CHECK: mov.b32 {{%r[0-9]+}}, 1;
// CHECK: shfl.sync.idx.b32 [[OTHER:%r[0-9]+]],
// CHECK: add.f32 {{.*}}[[OTHER]]
// CHECK: mov.b32 {{%r[0-9]+}}, 3;
// CHECK: shfl.sync.idx.b32 [[OTHER:%r[0-9]+]],
// CHECK: add.f32 {{.*}}[[OTHER]]
// CHECK: mov.b32 {{%r[0-9]+}}, 15;
// CHECK: shfl.sync.idx.b32 [[OTHER:%r[0-9]+]],
// CHECK: add.f32 {{.*}}[[OTHER]]
// CHECK: mov.b32 {{%r[0-9]+}}, 255;
// CHECK: shfl.sync.idx.b32 [[OTHER:%r[0-9]+]],
// CHECK: add.f32 {{.*}}[[OTHER]]
// CHECK: mov.b32 {{%r[0-9]+}}, {{65535|-65536}};
// CHECK: shfl.sync.idx.b32 [[OTHER:%r[0-9]+]],
// CHECK: add.f32 {{.*}}[[OTHER]]
//
// Only the last lane goes on.
// CHECK: shr.u32 [[LATER:%r[0-9]+]],
// CHECK-NEXT: setp.{{eq|ne}}.b32 {{%p[0-9]+}}, [[LATER]], 1;
// CHECK: atom.{{.*}}add.f32
kernel void merged(global float *p) { clc_atomic_accumulate(p, p[1]); }
