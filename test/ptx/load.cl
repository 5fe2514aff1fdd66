// vload16 of bytes, which may not count on any alignment.
// In OpenCL C 3.0 clang would declare only the generic and constant forms.
#define LOAD(SPACE, T)                                                          \
  T##16 __attribute__((overloadable)) vload16(size_t offset, const SPACE T *p); \
  void T##_from_##SPACE(global T##16 * a, SPACE T * b, size_t c) { *a = vload16(c, b); }

// CHECK: char_from_global(): shl.b64 %1, c, 4; add.s64 %2, b, %1;
// CHECK-DAG: ld.global.b8 %{{[0-9]+}}, [%2];
// CHECK-DAG: ld.global.b8 %{{[0-9]+}}, [%2+7];
// CHECK-DAG: ld.global.b8 %{{[0-9]+}}, [%2+8];
// CHECK-DAG: ld.global.b8 %{{[0-9]+}}, [%2+15];
LOAD(global, char)

// CHECK: uchar_from_global(): shl.b64 %1, c, 4; add.s64 %2, b, %1;
// CHECK-COUNT-16: ld.global.b8
LOAD(global, uchar)

// CHECK: char_from_local(): shl.b64 %1, c, 4; add.s64 %2, b, %1;
// CHECK-COUNT-16: ld.shared.b8
LOAD(local, char)

// CHECK: uchar_from_local(): shl.b64 %1, c, 4; add.s64 %2, b, %1;
// CHECK-COUNT-16: ld.shared.b8
LOAD(local, uchar)

// CHECK: char_from_constant(): shl.b64 %1, c, 4; add.s64 %2, b, %1;
// CHECK-COUNT-16: ld.const.b8
LOAD(constant, char)

// CHECK: uchar_from_constant(): shl.b64 %1, c, 4; add.s64 %2, b, %1;
// CHECK-COUNT-16: ld.const.b8
LOAD(constant, uchar)

// CHECK: char_from_private(): shl.b64 %1, c, 4; add.s64 %2, b, %1;
// CHECK-COUNT-16: ld.b8
LOAD(private, char)

// CHECK: uchar_from_private(): shl.b64 %1, c, 4; add.s64 %2, b, %1;
// CHECK-COUNT-16: ld.b8
LOAD(private, uchar)
