// What clcrt-cc changes in the code that LLVM would make for ptx.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// CHECK: triples[32] = {1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 5, 0, 0, 0, 6
constant int3 triples[] = {{1, 2, 3}, {4, 5, 6}};
kernel void padding(global int *p) { *p = triples[*p].y; }

// CHECK-LABEL: .entry subnormal_half(
// CHECK: max.f16
// CHECK: add{{(.rn)?}}.f16
kernel void subnormal_half(global half *p) { *p = fmax(p[1], p[2]) + p[3]; }

// CHECK-LABEL: .entry component(
// CHECK-NOT: .local
kernel void component(global int4 *p, int i) {
  int4 v = p[0] * p[1];
  v[i] = v[i ^ 1];
  *p = v;
}

// CHECK-LABEL: .entry loop(
// CHECK: [[HEAD:\$L__BB[0-9_]+]]:
// CHECK: @%{{p[0-9]+|again}} bra [[HEAD]];
kernel void loop(global float *p) {
  float sum = 0;
#pragma clang loop unroll(disable)
  for (int i = 0; i < 200; ++i)
    sum = sum * p[i] + 1;
  *p = sum;
}

// CHECK-LABEL: .entry rolled(
// CHECK: .pragma "nounroll";
kernel void rolled(global float *p, int count) {
#pragma unroll 1
  for (int i = 0; i < count; ++i)
    p[i] += 1;
}

// CHECK-LABEL: .entry member(
// MEMBERS-NOT: {{ld|st}}.local
// CHECK: ret;
kernel void member(global int *p) {
  struct {
    int total;
    int counts[3];
  } tally = {p[0], {p[1], p[2], p[3]}};
  tally.counts[p[4]] += tally.total;
  *p = tally.counts[p[5]];
}

// CHECK-LABEL: .entry vectors(
// CHECK: .shared .align 16 .b8 {{.*}}halves[14];
kernel void vectors(global float4 *p, int i) {
  volatile local short halves[7];
  halves[i] = 1;
  *p = vloada_half4(i, (local half *)halves);
}

// CHECK-LABEL: .entry volatile_integers(
// CHECK-NOT: .local
// CHECK: mul.{{lo|wide}}.s32 {{%[a-z0-9]+}}, %r{{[0-9]+}}, %r
// CHECK-NOT: .local
// CHECK: ret;
kernel void volatile_integers(global long *p) {
  volatile int two = 2;
  volatile long place = p[0];
  p[place] = two * two;
}

// CHECK-LABEL: .entry volatile_real(
// CHECK: st.{{volatile|local}}
// CHECK: ld.{{volatile|local}}
kernel void volatile_real(global float *p) {
  volatile float rounded = p[1] * p[2];
  *p = rounded + p[3];
}

// CHECK-LABEL: .entry tiled(
// CHECK: .minnctapersm 1
kernel __attribute__((reqd_work_group_size(64, 1, 1))) void tiled(global int *p) {
  barrier(CLK_GLOBAL_MEM_FENCE);
  *p = 0;
}

// CHECK-LABEL: .entry untiled(
// CHECK-NOT: .minnctapersm
// CHECK: ret;
kernel __attribute__((reqd_work_group_size(64, 1, 1))) void untiled(global int *p) { *p = 0; }

// CHECK-LABEL: .entry signs(
// CHECK-DAG: abs.f32
// CHECK-DAG: neg.f32
// CHECK-DAG: sub{{(.rn)?}}.ftz.f32
kernel void signs(global float *p) {
  p[0] = 1 - fabs(p[0]);
  p[1] = -p[1];
}
