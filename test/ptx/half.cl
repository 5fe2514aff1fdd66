// Half, in a kernel that flushes float subnormals: no instruction on half may flush.
#include "clcrt/math/half.h"

#define FUSED(N) \
  void fused##N(volatile global half##N *a) { *a = mad(fma(a[1], a[2], a[3]), a[4], a[5]); }

// CHECK: widen(): cvt.f32.f16 %1, a; return %1;
float widen(ushort a) { return __clc_widen(as_half(a)); }

// CHECK: scalar(): fma.rn.f16 %1, b, c, d; st.global.b16 [a], %1; ret;
void scalar(global half *a, ushort b, ushort c, ushort d) {
  *a = __clc_fma(as_half(b), as_half(c), as_half(d));
}

// CHECK: pair(): fma.rn.f16x2 %1, a, b, c; return %1;
uint pair(uint a, uint b, uint c) { return as_uint(fma(as_half2(a), as_half2(b), as_half2(c))); }

// CHECK: fused(): ld.volatile.global.b16 %1, [a+2]; ld.volatile.global.b16 %2, [a+4];
// CHECK-SAME: ld.volatile.global.b16 %3, [a+6]; fma.rn.f16 %4, %1, %2, %3;
// CHECK-SAME: ld.volatile.global.b16 %5, [a+8]; ld.volatile.global.b16 %6, [a+10];
// CHECK-SAME: fma.rn.f16 %7, %4, %5, %6; st.volatile.global.b16 [a], %7; ret;
FUSED()

// CHECK: fused2(): ld.volatile.global.b32 %1, [a+4]; ld.volatile.global.b32 %2, [a+8];
// CHECK-SAME: ld.volatile.global.b32 %3, [a+12]; fma.rn.f16x2 %4, %1, %2, %3;
// CHECK-SAME: ld.volatile.global.b32 %5, [a+16]; ld.volatile.global.b32 %6, [a+20];
// CHECK-SAME: fma.rn.f16x2 %7, %4, %5, %6; st.volatile.global.b32 [a], %7; ret;
FUSED(2)

// CHECK: fused3():
// CHECK-SAME: fma.rn.f16x2
// CHECK-SAME: fma.rn.f16
// CHECK-SAME: fma.rn.f16x2
// CHECK-SAME: fma.rn.f16
FUSED(3)

// CHECK: fused4():
// CHECK-COUNT-4: fma.rn.f16x2
FUSED(4)

// CHECK: fused8():
// CHECK-COUNT-8: fma.rn.f16x2
FUSED(8)

// CHECK: fused16():
// CHECK-COUNT-16: fma.rn.f16x2
FUSED(16)

// CHECK: magnitude(): and.b{{16|32}} %1, a, 32767;
ushort magnitude(ushort a) { return as_ushort(__clc_fabs(as_half(a))); }

// CHECK: magnitudes(): and.b32 %1, a, 2147450879; return %1;
uint magnitudes(uint a) { return as_uint(fabs(as_half2(a))); }

// CHECK: roundings(): cvt.rpi.f16.f16 %1, a; cvt.rmi.f16.f16 %2, %1; cvt.rni.f16.f16 %3, %2;
// CHECK-SAME: cvt.rzi.f16.f16 %4, %3;
ushort roundings(ushort a) {
  return as_ushort(__clc_trunc(__clc_rint(__clc_floor(__clc_ceil(as_half(a))))));
}
