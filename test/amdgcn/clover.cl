// A program as Clover meets it: OpenCL C 1, with no declarations but those of clc/clc.h.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable

static float4 wave(float4 x) {
  float4 cosine;
  return sincos(x, &cosine) * cosine + pow(x, (float4)M_PI_F);
}

kernel void families(global float4 *x, global double *y, global int *n, constant float *table) {
  local float4 tile[64];
  size_t i = get_global_id(0) + get_work_dim() + get_local_size(2);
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
