// The declarations by which NVIDIA's driver knows images and samplers.

// CHECK: .target sm_75, texmode_independent
// CHECK: .global .samplerref [[MIRROR:__clc_sampler_41]] = { addr_mode_0 = mirror,
// CHECK-SAME: filter_mode = linear };
// CHECK: .global .samplerref [[EDGE:__clc_sampler_2]] = { addr_mode_0 = clamp_to_edge,
// CHECK-SAME: filter_mode = nearest, force_unnormalized_coords = 1 };
// CHECK-NOT: .global .samplerref
constant sampler_t unused = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
constant sampler_t mirror =
    CLK_ADDRESS_MIRRORED_REPEAT | CLK_FILTER_LINEAR | CLK_NORMALIZED_COORDS_TRUE;

typedef sampler_t Sampler;

// CHECK: .entry blend(
// CHECK-NEXT: .param .texref blend_param_0,
// CHECK-NEXT: .param .samplerref blend_param_1,
// CHECK-NEXT: .param .u64 .ptr .global {{.*}} blend_param_2,
// CHECK-NEXT: .param .surfref blend_param_3{{$}}
// CHECK-DAG: mov.u64 [[IN:%rd[0-9]+]], blend_param_0;
// CHECK-DAG: mov.u64 [[GIVEN:%rd[0-9]+]], blend_param_1;
// CHECK-DAG: ld.param.{{.}}64 {{.*}}, [blend_param_2];
// CHECK-DAG: mov.u64 [[OUT:%rd[0-9]+]], blend_param_3;
// CHECK-DAG: tex.level.2d.v4.u32.f32 {{.*}}[[IN]], [[GIVEN]],
// CHECK-DAG: tex.level.2d.v4.u32.f32 {{.*}}[[IN]], [[MIRROR]],
// CHECK-DAG: tex.2d.v4.u32.s32 {{.*}}[[IN]], [[EDGE]],
// CHECK: sust.p.a2d.v4.b32.zero {{.}}[[OUT]],
kernel void blend(image2d_t in, Sampler given, global const float2 *at,
                  write_only image2d_array_t out) {
  float4 sum =
      read_imagef(in, given, *at) + read_imagef(in, mirror, *at) + read_imagef(in, (int2)0);
  write_imagef(out, (int4)0, sum);
}

#ifdef __opencl_c_read_write_images
// This name ends as the other's does, and its parameters are of other kinds.
// CHECK: .entry reblend(
// CHECK-NEXT: .param .{{.}}64 reblend_param_0,
// CHECK-NEXT: .param .surfref reblend_param_1{{$}}
// CHECK: suld.b.1d
kernel void reblend(long at, read_write image1d_t image) {
  write_imagei(image, 0, read_imagei(image, (int)at));
}
#endif
