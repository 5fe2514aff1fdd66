// Integers.
#include "clcrt/integer.h"
#include "clcrt/overloads.h"

#define ROTATE(N)                                              \
  void rotate_long##N(global long##N *a, global ulong##N *b) { \
    *a = rotate(a[1], a[2]);                                   \
    *b = rotate(b[1], b[2]);                                   \
  }
#define DOT(R, X, Y) \
  R dot_##X##_##Y(uint a, uint b) { return __clc_dot(as_##X(a), as_##Y(b)); }

// CHECK: mul_hi_long(): mul.hi.s64 %1, a, b; return %1;
long mul_hi_long(long a, long b) { return __clc_mul_hi(a, b); }

// CHECK: mul_hi_ulong(): mul.hi.u64 %1, a, b; return %1;
ulong mul_hi_ulong(ulong a, ulong b) { return __clc_mul_hi(a, b); }

// CHECK: dot_uchar4_uchar4(): dp4a.u32.u32 %1, a, b, 0; return %1;
DOT(uint, uchar4, uchar4)

// CHECK: dot_char4_char4(): dp4a.s32.s32 %1, a, b, 0; return %1;
DOT(int, char4, char4)

// CHECK: dot_uchar4_char4(): dp4a.u32.s32 %1, a, b, 0; return %1;
DOT(int, uchar4, char4)

// CHECK: rotation(): and.b32 %1, b, 63;
// CHECK-SAME: shl.b64 {{%lhs, a, %1|%3, a, %2}};
// CHECK-SAME: shr.{{b64 %rhs, a, %2|u64 %6, a, %5}};
ulong rotation(ulong a, ulong b) { return rotate(a, b); }

// CHECK: fixed_rotation():
// CHECK-NOT: and.b32
// CHECK-SAME: return
ulong fixed_rotation(ulong a) { return rotate(a, 13UL); }

// CHECK: rotate_long():
// CHECK-COUNT-2: shl.b64
ROTATE()

// CHECK: rotate_long2():
// CHECK-COUNT-4: shl.b64
ROTATE(2)

// CHECK: rotate_long3():
// CHECK-COUNT-6: shl.b64
ROTATE(3)

// CHECK: rotate_long4():
// CHECK-COUNT-8: shl.b64
ROTATE(4)

// CHECK: rotate_long8():
// CHECK-COUNT-16: shl.b64
ROTATE(8)

// CHECK: rotate_long16():
// CHECK-COUNT-32: shl.b64
ROTATE(16)

// CHECK: abs_int4():
// CHECK-COUNT-4: {{sad|max}}.s32
void abs_int4(global uint4 *a, global int4 *b) { *a = abs(*b); }

#define AT_WIDTH(N, R, NAME, T) \
  *(volatile global R##N *)a = NAME(*(volatile global T##N *)a, *(volatile global T##N *)b);
#define AT_EVERY_WIDTH(...) CLC_FOR_WIDTHS(AT_WIDTH, __VA_ARGS__)

// CHECK: distances(): {{.*}} mov.b32 %3, 0; sad.s32 %4, %1, %2, %3; {{.*}} sad.u32 %7, %5, %6, %3;
void distances(global void *a, global void *b) {
  AT_WIDTH(, uint, abs_diff, int);
  AT_EVERY_WIDTH(uint, abs_diff, uint);
  AT_EVERY_WIDTH(uint, abs_diff, int);
}

// CHECK: abs_diff_char(): {{.*}} sad.s32
// CHECK-NOT: sad.u32
void abs_diff_char(global void *a, global void *b) { AT_EVERY_WIDTH(uchar, abs_diff, char); }

// CHECK: abs_diff_uchar(): {{.*}} sad.u32
void abs_diff_uchar(global void *a, global void *b) { AT_EVERY_WIDTH(uchar, abs_diff, uchar); }

// CHECK: abs_diff_short(): {{.*}} sad.s32
// CHECK-NOT: sad.u32
void abs_diff_short(global void *a, global void *b) { AT_EVERY_WIDTH(ushort, abs_diff, short); }

// CHECK: abs_diff_ushort(): {{.*}} sad.u32
void abs_diff_ushort(global void *a, global void *b) { AT_EVERY_WIDTH(ushort, abs_diff, ushort); }

// CHECK: abs_diff_long(): {{.*}} sad.s64 %3, %1, %2, 0;
// CHECK-NOT: sad.u64
void abs_diff_long(global void *a, global void *b) { AT_EVERY_WIDTH(ulong, abs_diff, long); }

// CHECK: abs_diff_ulong(): {{.*}} sad.u64 %3, %1, %2, 0;
void abs_diff_ulong(global void *a, global void *b) { AT_EVERY_WIDTH(ulong, abs_diff, ulong); }

// CHECK: add_sat_short(): {{.*}} add{{.*}}.s32 [[SUM:%[0-9]+]], {{%[0-9]+, %[0-9]+}};
// CHECK-SAME: cvt.sat.s16.s32 {{%[0-9]+}}, [[SUM]];
void add_sat_short(global void *a, global void *b) { AT_EVERY_WIDTH(short, add_sat, short); }

// CHECK: sub_sat_short(): {{.*}} sub.s32 [[DIFFERENCE:%[0-9]+]], {{%[0-9]+, %[0-9]+}};
// CHECK-SAME: cvt.sat.s16.s32 {{%[0-9]+}}, [[DIFFERENCE]];
void sub_sat_short(global void *a, global void *b) { AT_EVERY_WIDTH(short, sub_sat, short); }
