// A program as Clover meets it: OpenCL C 1, with no declarations but those of clc/clc.h.
// s[4:5] points to the dispatch packet if a kernel uses that, and otherwise to the arguments.
// Clover appends its own arguments, here at byte 8.

// CHECK-LABEL: {{^}}dimensions:
// CHECK: s_load_dword s{{[0-9]+}}, s[4:5], 0x8{{$}}
kernel void dimensions(global uint *out) { *out = get_work_dim(); }

// CHECK-LABEL: {{^}}offset_y:
// CHECK: s_load_dword s{{[0-9]+}}, s[4:5], 0x10{{$}}
kernel void offset_y(global ulong *out) { *out = get_global_offset(1); }

// CHECK-LABEL: {{^}}height:
// CHECK: s_load_dword s{{[0-9]+}}, s[4:5], 0x10{{$}}
kernel void height(global ulong *out) { *out = get_global_size(1); }

// CHECK-LABEL: {{^}}group_depth:
// CHECK: s_load_dword s{{[0-9]+}}, s[4:5], 0x8{{$}}
kernel void group_depth(global ulong *out) { *out = get_local_size(2); }

#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable

static float4 wave(float4 x) {
  float4 cosine;
  return sincos(x, &cosine) * cosine + pow(x, (float4)M_PI_F);
}

// CHECK-LABEL: {{^}}families:
kernel void families(global float4 *x, global double *y, global int *n, constant float *table) {
  local float4 tile[64];
  size_t i = get_global_id(0);
  event_t copied = async_work_group_copy(tile, x + 64 * get_group_id(0), 64, 0);
  wait_group_events(1, &copied);
  float4 v = wave(tile[get_local_id(0)]) + vload4(get_num_groups(0), table);
  barrier(CLK_LOCAL_MEM_FENCE);
  x[i] = select(normalize(v), clamp(v, 0.0f, 1.0f), isnan(v.wzyx));
  y[i] = log(y[i]) + frexp(y[0], n);
  mem_fence(CLK_GLOBAL_MEM_FENCE);
  atomic_add(n, mad_sat(convert_int_sat_rte(v.x), clz(*n), 3));
  atom_inc((global long *)y);
  vstore_half_rtz(v.y, i, (global half *)n);
}
