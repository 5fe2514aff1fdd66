// The primitives of float and double.
#include "clcrt/math/double_format.h"
#include "clcrt/primitives/float.h"
#include "clcrt/primitives/hardware.h"

// CHECK: approx_rcp(): rcp.approx.ftz.f32 %1, a; return %1;
float approx_rcp(float a) { return __clc_approx_rcp(a); }

// CHECK: approx_sqrt(): sqrt.approx.ftz.f32 %1, a; return %1;
float approx_sqrt(float a) { return __clc_approx_sqrt(a); }

// CHECK: approx_rsqrt(): rsqrt.approx.ftz.f32 %1, a; return %1;
float approx_rsqrt(float a) { return __clc_approx_rsqrt(a); }

// CHECK: hardware_exp2(): ex2.approx.ftz.f32 %1, a; return %1;
float hardware_exp2(float a) { return __clc_hardware_exp2(a); }

// CHECK: hardware_log2(): lg2.approx.ftz.f32 %1, a; return %1;
float hardware_log2(float a) { return __clc_hardware_log2(a); }

// CHECK: hardware_saturate(): cvt.sat.f32.f32 %1, a; return %1;
float hardware_saturate(float a) { return __clc_hardware_saturate(a); }

// CHECK: hardware_sin(): sin.approx.ftz.f32 %1, a; return %1;
float hardware_sin(float a) { return __clc_hardware_sin(a); }

// CHECK: hardware_cos(): cos.approx.ftz.f32 %1, a; return %1;
float hardware_cos(float a) { return __clc_hardware_cos(a); }

// CHECK: copysign_float(): copysign.f32 %1, b, a; return %1;
float copysign_float(float a, float b) { return __clc_copysign(a, b); }

// CHECK: copysign_double(): copysign.f64 %1, b, a; return %1;
double copysign_double(double a, double b) { return __clc_copysign(a, b); }

// CHECK: high_word(): {{.*}}mov.b64 {{.(%temp|tmp)}}, %1}, a; } return %1;
int high_word(double a) { return __clc_high_word(a); }

// CHECK: low_word(): {{.*}}mov.b64 {%1, {{%temp|tmp}}{{.}}, a; } return %1;
uint low_word(double a) { return __clc_low_word(a); }

// CHECK: from_words(): mov.b64 %1, {b, a}; return %1;
double from_words(int a, uint b) { return __clc_from_words(a, b); }

// CHECK: is_below_two(): {{.*}}{{%temp|tmp}}, %1}, a; } mov.b32 %2, 1073741824;
// CHECK-SAME: abs.f32 size, %1; setp.lt.f32 below, size, %2; selp.b32 %3, 1, 0, below; }
// CHECK-SAME: setp.eq.b32 %4, %3, 0; selp.b32 %5, 7, 5, %4; return %5;
int is_below_two(double a) { return __clc_is_below(a, 2.0) ? 5 : 7; }

// CHECK: rcp_estimate(): rcp.approx.ftz.f64 %1, a; return %1;
double rcp_estimate(double a) { return __clc_rcp_estimate(a); }

// CHECK: rsqrt_estimate(): rsqrt.approx.ftz.f64 %1, a; return %1;
double rsqrt_estimate(double a) { return __clc_rsqrt_estimate(a); }

// CHECK: keeps_subnormals(): mov.b32 %1, 1; setp.gt.f32 %2, %1, 0f00000000; selp.b32 %3, 1, 0, %2;
int keeps_subnormals(void) { return __clc_keeps_subnormals(); }
