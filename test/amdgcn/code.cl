// What the interpreter cannot show: waits and cache controls, which it ignores, what a kernel asks
// of the runtime, and the instructions that are there for speed. The GPU is gfx1030.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

// Stores end before a barrier, and loads after it do not use the compute unit's cache.
// CHECK-LABEL: {{^}}exchange:
// CHECK: global_store
// CHECK: s_waitcnt_vscnt null, 0x0
// CHECK: s_barrier
// CHECK: buffer_gl0_inv
// CHECK: global_load
// CHECK: .amdhsa_group_segment_fixed_size 0
kernel void exchange(global uint *x) {
  x[get_local_id(0)] = 1;
  barrier(CLK_GLOBAL_MEM_FENCE);
  *x = x[get_local_id(0) + 1];
}

// Only a fence for the device reaches the cache that groups share.
// CHECK-LABEL: {{^}}group_fence:
// CHECK-NOT: buffer_gl1_inv
// CHECK: buffer_gl0_inv
// CHECK-NOT: buffer_gl1_inv
kernel void group_fence(global uint *x) {
  x[0] = 1;
  work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_work_group);
  x[1] = x[get_local_id(0)];
}

// CHECK-LABEL: {{^}}device_fence:
// CHECK: buffer_gl1_inv
kernel void device_fence(global uint *x) {
  x[0] = 1;
  work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_device);
  x[1] = x[get_local_id(0)];
}

// Only a kernel with a work-group collective pays for the library's local memory.
// CHECK-LABEL: {{^}}total:
// CHECK-COUNT-2: s_barrier
// CHECK: .amdhsa_group_segment_fixed_size 256
kernel void total(global int *x) { *x = work_group_reduce_add(x[get_local_id(0)]); }

// The clock's answer comes late.
// CHECK-LABEL: {{^}}clock:
// CHECK: s_memrealtime
// CHECK: s_waitcnt lgkmcnt(0)
// CHECK: v_mov_b32
__attribute__((overloadable)) ulong clock_read_device(void);
kernel void clock(global ulong *out) { *out = clock_read_device(); }

// These must not ask for a host call buffer.
kernel void any_size(global ulong *out) { *out = get_local_size(*out) + get_num_groups(out[1]); }
kernel void any_offset(global ulong *out) { *out = get_global_offset(*out); }

#define EACH(NAME, T, VALUE)          \
  kernel void NAME(global T *array) { \
    T x = array[get_local_id(0)];     \
    array[get_local_id(0)] = VALUE;   \
  }

// CHECK-LABEL: {{^}}signed_product:
// CHECK: v_mul_i32_i24
EACH(signed_product, int, mul24(x, x + 1))

// CHECK-LABEL: {{^}}unsigned_product:
// CHECK: v_mul_u32_u24
EACH(unsigned_product, uint, mul24(x, x + 1))

// CHECK-LABEL: {{^}}saturated:
// CHECK-NOT: v_cmp
// CHECK: v_cvt_i32_f32
// CHECK-NOT: v_cndmask
EACH(saturated, float, as_float(convert_int_sat(x)))

// CHECK-LABEL: {{^}}fused_half:
// CHECK: v_fma{{c?}}_f16
EACH(fused_half, half, fma(x, x, x))
