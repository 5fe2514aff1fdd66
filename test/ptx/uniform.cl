// The uniform folds of a warp, by shuffles.
#include "generic/collective/lanes.h"
#include "generic/collective/uniform.h"

// CHECK: all_lanes(): {{return|mov.b32 %1,}} -1;
uint all_lanes(void) { return __clc_all_lanes(); }

// CHECK: exclusive(): mov.b32 %1, 1; mov.b32 %2, -1; shfl.sync.up.b32 %3, a, %1, 0, %2;
// CHECK-SAME: %laneid; {{.*}}setp.eq.b32 [[FIRST:%[0-9]+]], [[LANE:%[0-9]+]], 0;
// CHECK-SAME: max.f32 [[BOTH:%[0-9]+]], %3, a; selp.b32 {{%[0-9]+}}, a, [[BOTH]], [[FIRST]];
// CHECK-SAME: , 2; shfl.sync.up.b32 {{[^;]*}}, 0, %2;
// CHECK-SAME: setp.gt.u32 {{%[0-9]+}}, [[LANE]], 1; max.f32
// CHECK-SAME: , 4; shfl.sync.up.b32 {{[^;]*}}, 0, %2;
// CHECK-SAME: setp.gt.u32 {{%[0-9]+}}, [[LANE]], 3; max.f32
// CHECK-SAME: , 8; shfl.sync.up.b32 {{[^;]*}}, 0, %2;
// CHECK-SAME: setp.gt.u32 {{%[0-9]+}}, [[LANE]], 7; max.f32
// CHECK-SAME: , 16; shfl.sync.up.b32 {{[^;]*}}, 0, %2;
// CHECK-SAME: setp.gt.u32 {{%[0-9]+}}, [[LANE]], 15; max.f32
// CHECK-SAME: shfl.sync.up.b32 [[LAST:%[0-9]+]], {{%[0-9]+}}, %1, 0, %2;
// CHECK-SAME: selp.b32 {{%[0-9]+}}, b, [[LAST]], [[FIRST]]; return
float exclusive(float a, float b) { return __clc_uniform_exclusive_max(a, b); }

// CHECK: exclusive_sum():
// CHECK-COUNT-5: shfl.sync.up.b32
// CHECK-NOT: shfl
// CHECK-SAME: sub.s32 {{%[0-9]+, %[0-9]+}}, a;
int exclusive_sum(int a) { return __clc_uniform_exclusive_add(a, 0); }

// With no branch in them, two sums can overlap.
// CHECK: sums():
// CHECK-NOT: bra
// CHECK-COUNT-10: shfl.sync.idx.b32
// CHECK-NOT: {{shfl|bra}}
// CHECK-SAME: return
float sums(float a, float b) { return __clc_uniform_reduce_add(a) - __clc_uniform_reduce_add(b); }

// CHECK: wide_sum():
// CHECK-COUNT-10: shfl.sync.bfly.b32
// CHECK-COUNT-10: shfl.sync.idx.b32
double wide_sum(double a) { return __clc_uniform_reduce_add(a); }

// A work-group's full warps need no test of a lane's partner.
// CHECK: group_sum():
// CHECK-COUNT-5: shfl.sync.bfly.b32
float group_sum(float a) {
  return __clc_reduce_for_group_add(a) + __clc_reduce_for_group_min(a) +
         __clc_reduce_for_group_max(a);
}

// Every type and operation comes from the same macro.
#define FOLD(T, OP)                                    \
  *(volatile global T *)a = __clc_uniform_reduce_##OP( \
      __clc_uniform_scan_##OP(__clc_uniform_exclusive_##OP(*(volatile global T *)a, (T)0)));

// CHECK: every_fold(): {{.*}} shfl.sync.up.b32
void every_fold(global void *a) { CLC_FOR_UNIFORM_FOLDS(FOLD) }
