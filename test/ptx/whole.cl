// Folds of a whole warp by shuffles.
#include "generic/collective/lanes.h"
#include "generic/collective/whole.h"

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
float exclusive(float a, float b) { return __clc_whole_exclusive_max(a, b); }

// CHECK: exclusive_sum():
// CHECK-COUNT-5: shfl.sync.up.b32
// CHECK-NOT: shfl
// CHECK-SAME: sub.s32 {{%[0-9]+, %[0-9]+}}, a;
int exclusive_sum(int a) { return __clc_whole_exclusive_add(a, 0); }

// A group that ends in a short warp scans, and reads the last lane.
// CHECK: sum(): {{.*}} and.b32 %6, %5, 31; setp.eq.b32 %7, %6, 0; @%7 bra L1; bra.uni L2;
// CHECK-SAME: L1: mov.b32 %8, 1; mov.b32 %9, -1; shfl.sync.bfly.b32 %10, a, %8, 31, %9;
// CHECK-SAME: mov.b32 %12, 2; shfl.sync.bfly.b32 %13, %11, %12, 31, %9; add.rn.f32 %14, %11, %13;
// CHECK-SAME: mov.b32 %15, 4; shfl.sync.bfly.b32 %16, %14, %15, 31, %9; add.rn.f32 %17, %14, %16;
// CHECK-SAME: mov.b32 %18, 8; shfl.sync.bfly.b32 %19, %17, %18, 31, %9; add.rn.f32 %20, %17, %19;
// CHECK-SAME: mov.b32 %21, 16; shfl.sync.bfly.b32 %22, %20, %21, 31, %9; add.rn.f32 %23, %20, %22;
// CHECK-COUNT-5: shfl.sync.up.b32
// CHECK-SAME: min.u32 [[SIZE:%[0-9]+]], {{%[0-9]+}}, 32; add.s32 {{%[0-9]+}}, [[SIZE]], -1;
// CHECK-SAME: shfl.sync.idx.b32
float sum(float a) { return __clc_whole_reduce_add(a); }

// Every type and operation comes from the same macro.
#define FOLD(T, OP)                                  \
  *(volatile global T *)a = __clc_whole_reduce_##OP( \
      __clc_whole_scan_##OP(__clc_whole_exclusive_##OP(*(volatile global T *)a, (T)0)));

// CHECK: every_fold(): {{.*}} shfl.sync.up.b32
void every_fold(global void *a) { CLC_FOR_WHOLE_FOLDS(FOLD) }
