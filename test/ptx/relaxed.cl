// The relaxed flavour's functions that are particular to ptx.
#define LOGARITHMS(N) \
  void logarithms##N(global float##N *a) { *a = log(a[1]) + log10(a[2]); }

// CHECK: natural(): setp.lt.ftz.f32 %1, a, 0f3F000000; mul{{(.rn)?}}.ftz.f32 %2, a, 0f40800000;
// CHECK-SAME: selp.b32 %3, %2, a, %1; lg2.approx.ftz.f32 %4, %3;
// CHECK-SAME: selp.b32 %5, 0fBFB17218, 0f00000000, %1; fma.rn.ftz.f32 %6, %4, 0f3F317218, %5;
float natural(float a) { return log(a); }

// CHECK: decimal(): setp.lt.ftz.f32 %1, a, 0f3F000000; mul{{(.rn)?}}.ftz.f32 %2, a, 0f40800000;
// CHECK-SAME: selp.b32 %3, %2, a, %1; lg2.approx.ftz.f32 %4, %3;
// CHECK-SAME: add{{(.rn)?}}.ftz.f32 %5, %4, 0fC0000000; selp.b32 %6, %5, %4, %1;
// CHECK-SAME: mul{{(.rn)?}}.ftz.f32 %7, %6, 0f3284FBD0;
// CHECK-SAME: fma.rn.ftz.f32 %8, %6, 0f3E9A209A, %7; return %8;
float decimal(float a) { return log10(a); }

// CHECK: logarithms2():
// CHECK-COUNT-4: lg2.approx.ftz.f32
LOGARITHMS(2)

// CHECK: logarithms3():
// CHECK-COUNT-6: lg2.approx.ftz.f32
LOGARITHMS(3)

// CHECK: logarithms4():
// CHECK-COUNT-8: lg2.approx.ftz.f32
LOGARITHMS(4)

// CHECK: logarithms8():
// CHECK-COUNT-16: lg2.approx.ftz.f32
LOGARITHMS(8)

// CHECK: logarithms16():
// CHECK-COUNT-32: lg2.approx.ftz.f32
LOGARITHMS(16)
