// Math that is particular to ptx.
#include "clcrt/math/double.h"
#include "clcrt/math/double_pi.h"
#include "clcrt/math/float_exp.h"
#include "clcrt/math/float_remainder.h"

// CHECK: exponential(): fma.rn.f32 %1, a, 0f3BBADACB, 0f3EFEFCF7; cvt.sat.f32.f32 %2, %1;
// CHECK-SAME: fma.rn.f32 %3, %2, 0f437D0000, 0f4B400001; add.rn.f32 %4, %3, 0fCB40007F;
// CHECK-SAME: neg.f32 %5, %4; fma.rn.f32 %6, a, 0f3FB80000, %5; fma.rn.f32 %7, a, 0f3BAA3B29, %6;
// CHECK-SAME: ex2.approx.ftz.f32 %8, %7; shl.b32 %9, %3, 23;
// CHECK-SAME: mul{{(.rn)?}}.f32 %10, %8, %9; return %10;
float exponential(float a) { return __clc_exp(a); }

// CHECK: turns_per_radian(): mul.wide.s32 %1, a, 4; mov.b64 %2, __clc_turns_per_radian_words
// CHECK-SAME: add.s64 %3, %2, %1; ld.global.nc.b32 %4, [%3]; return %4;
uint turns_per_radian(int a) { return __clc_turns_per_radian(a); }

// The models run these, so only what spares instructions is pinned.
#define SHORT(NAME) \
  float NAME##_of(float a) { return __clc_##NAME(a); }

// CHECK: log_of(): {{.*}} lg2.approx.ftz.f32 %7, %6; add.rn.f32 %8, %7, 0f4B400000;
// CHECK-SAME: shl.b32 %12, %8, 23; sub.s32 %13, %6, %12;
// CHECK-NOT: selp
// CHECK-SAME: 0f3F317218, %23; return %24;
SHORT(log)

// CHECK: log2_of(): {{.*}} lg2.approx.ftz.f32 %7, %6; {{.*}} 0f3EE2A8EB;
SHORT(log2)

// CHECK: log10_of(): {{.*}} lg2.approx.ftz.f32 %7, %6; {{.*}} 0f3E9A2000,
SHORT(log10)

// CHECK: take_apart(): {{.*}} mul.rn.f32 %6, a, 0f4B800000; selp.b32 %7, %6, a, %5;
// CHECK-SAME: add.rn.f32 %8, %7, %7; setp.ne.f32 %9, %8, %7; bfe.u32 %10, %7, 23, 8;
// CHECK-SAME: selp.b32 %11, -150, -126, %5;
float take_apart(float a, private int *b) { return __clc_frexp(a, b); }

// CHECK: put_together(): {{.*}}max.s32 %2, b, -126; min.s32 %3, %2, 127; setp.eq.b32
// CHECK-SAME: L{{[12]}}: shl.b32 %5, %3, 23; add.s32 %6, %5, 1065353216; mul.rn.f32 %7, %1, %6; return %7;
float put_together(float a, int b) { return __clc_ldexp(a, b); }

// CHECK: logb_of(): {{.*}} and.b32 [[POWER:%[0-9]+]], {{%[0-9]+}}, 2139095040;
// CHECK-SAME: lg2.approx.ftz.f32 {{%[0-9]+}}, [[POWER]];
SHORT(logb)

// CHECK: ilogb_of(): {{.*}} lg2.approx.ftz.f32 {{.*}} cvt.rzi.s32.f32
int ilogb_of(float a) { return __clc_ilogb(a); }

// CHECK: double_exponents(): {{.*}}, 20, 11; {{.*}}, -1023;
double double_exponents(double a, double b) { return __clc_logb(a) + __clc_ilogb(b); }

// CHECK: take_double_apart(): {{.*}} 0d4350000000000000, 0d3FF0000000000000, %2;
// CHECK-SAME: add.rn.f64 %5, %4, %4; setp.ne.f64 %6, %5, %4; {{.*}} selp.b32 %9, -1076, -1022, %2;
// CHECK-SAME: and.b32 %12, %7, -2146435073; or.b32 %13, %12, 1071644672;
// CHECK-NOT: bra
// CHECK-SAME: return
double take_double_apart(double a, private int *b) { return __clc_frexp(a, b); }

// CHECK: next_double(): {{.*}}setp.{{lt|geu}}.f64 {{%[0-9]+}}, a, b;
// CHECK-NOT: setp.{{..}}.{{[sub]}}64
// CHECK-SAME: return
double next_double(double a, double b) { return __clc_nextafter(a, b); }

// CHECK: exp10_of(): {{.*}} ex2.approx.ftz.f32 {{.*}} and.b32 {{%[0-9]+}}, a, 1048575;
SHORT(exp10)

// CHECK: sinh_large_of(): {{.*}} add.rn.f32 [[SHIFTED:%[0-9]+]], {{%[0-9]+}}, 0fBD180000;
// CHECK-SAME: ex2.approx.ftz.f32 {{%[0-9]+}}, [[SHIFTED]];
SHORT(sinh_large)

// CHECK: split_log2_e(): return {{0f3FB80000|1069023232}};
float split_log2_e(void) { return __clc_split_log2_e().hi; }

// CHECK: digit_scale(): return {{0f35400000|893386752}};
float digit_scale(void) { return __clc_digit_scale(); }

// CHECK: wide_remainder(): {{.*}} 0f2C800000, 0f19800000; {{.*}} cvt.rni.f32.f32
float wide_remainder(float a, float b, private uint *c) {
  return __clc_wide_remainder(a, b, false, c);
}
