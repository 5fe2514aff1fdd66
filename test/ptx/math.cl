// Math that is particular to ptx.
#include "clcrt/math/double_pi.h"
#include "clcrt/math/float.h"

// CHECK: exponential(): fma.rn.f32 %1, a, 0f3BBADACB, 0f3EFEFCF7; cvt.sat.f32.f32 %2, %1;
// CHECK-SAME: fma.rn.f32 %3, %2, 0f437D0000, 0f4B400001; add.rn.f32 %4, %3, 0fCB40007F;
// CHECK-SAME: neg.f32 %5, %4; fma.rn.f32 %6, a, 0f3FB8AA3B, %5; fma.rn.f32 %7, a, 0f32A57060, %6;
// CHECK-SAME: ex2.approx.ftz.f32 %8, %7; shl.b32 %9, %3, 23; mul.rn.f32 %10, %8, %9; return %10;
float exponential(float a) { return __clc_exp(a); }

// CHECK: turns_per_radian(): mul.wide.s32 %1, a, 4; mov.b64 %2, __clc_turns_per_radian_words
// CHECK-SAME: add.s64 %3, %2, %1; ld.global.nc.b32 %4, [%3]; return %4;
uint turns_per_radian(int a) { return __clc_turns_per_radian(a); }
