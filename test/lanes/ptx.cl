// Patterns that older LLVMs compile into wrong PTX, which no model can show. See ptx.sh.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

// A load and a widening of 8 or 16 lanes become a load alone.
#define WIDEN(TO, FROM) \
  kernel void TO##_from_##FROM(global TO *y, global FROM *x) { *y = convert_##TO(*x); }

// CHECK-LABEL: .entry float8_from_half8
// CHECK-COUNT-8: cvt.f32.f16
WIDEN(float8, half8)

// CHECK-LABEL: .entry double16_from_float16
// CHECK-COUNT-16: cvt.f64.f32
WIDEN(double16, float16)

// CHECK-LABEL: .entry load_halves
// CHECK-COUNT-16: cvt.f32.f16
kernel void load_halves(global float16 *y, global half *x) { *y = vloada_half16(0, x); }

// A true lane is converted as 1, not -1.
// CHECK-LABEL: .entry mask
// CHECK-COUNT-2: selp.{{.}}32 {{.*}}, -1, 0,
kernel void mask(global float2 *y, global short2 *x) {
  *y = convert_float2(x[0] < x[1] && x[1] < x[2]);
}

// A 64-bit rotation loses the mask on its count.
// CHECK-LABEL: .entry rotation
// CHECK: and.b{{32|64}} {{.*}}, 63;
kernel void rotation(global ulong *x) { x[0] = rotate(x[0], x[1]); }

// A load of 16 bytes is taken to be aligned.
// CHECK-LABEL: .entry load_bytes
// CHECK-COUNT-16: ld.global.{{.}}8
kernel void load_bytes(global char16 *y, global char *x) { *y = vload16(0, x); }
