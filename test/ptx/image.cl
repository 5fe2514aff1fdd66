// Each shape's instruction and coordinates, and the channels of a surface.
#include "ptx/image/surface.h"

// CHECK: fetch_1d():
// CHECK-SAME: tex.1d.v4.u32.s32 {%3, %4, %5, %6}, [a, __clc_sampler_2, {b}];
// CHECK-SAME: return {%3, %4, %5, %6};
uint4 fetch_1d(image1d_t a, int b) { return read_imageui(a, b); }

// CHECK: fetch_buffer():
// CHECK-SAME: tex.1d.v4.u32.s32 {%3, %4, %5, %6}, [a, __clc_sampler_2, {b}];
uint4 fetch_buffer(image1d_buffer_t a, int b) { return read_imageui(a, b); }

// CHECK: fetch_1d_array():
// CHECK-SAME: max.s32 %2, c, 0;
// CHECK-SAME: tex.a1d.v4.u32.s32 {%4, %5, %6, %7}, [a, __clc_sampler_2, {%2, b}];
uint4 fetch_1d_array(image1d_array_t a, int b, int c) { return read_imageui(a, (int2)(b, c)); }

// CHECK: fetch_2d_array():
// CHECK-SAME: max.s32 %2, d, 0;
// CHECK-SAME: tex.a2d.v4.u32.s32 {%3, %4, %5, %6}, [a, __clc_sampler_2, {%2, b, c, c}];
uint4 fetch_2d_array(image2d_array_t a, int b, int c, int d) {
  return read_imageui(a, (int4)(b, c, d, 0));
}

// CHECK: fetch_3d(): tex.3d.v4.u32.s32 {%1, %2, %3, %4}, [a, b, {c, d, e, e}];
uint4 fetch_3d(image3d_t a, sampler_t b, int c, int d, int e) {
  return read_imageui(a, b, (int4)(c, d, e, 0));
}

// CHECK: sample_1d_array(): cvt.rni.f32.f32 %1, d; cvt.rzi.u32.f32 %2, %1;
// CHECK-SAME: tex.level.a1d.v4.u32.f32 {%4, %5, %6, %7}, [a, b, {%2, c}], 0f00000000;
uint4 sample_1d_array(image1d_array_t a, sampler_t b, float c, float d) {
  return read_imageui(a, b, (float2)(c, d));
}

// CHECK: sample_2d():
// CHECK-SAME: tex.level.2d.v4.u32.f32 {%2, %3, %4, %5}, [a, b, {c, d}], 0f00000000;
uint4 sample_2d(image2d_t a, sampler_t b, float c, float d) {
  return read_imageui(a, b, (float2)(c, d));
}

// CHECK: store():
// CHECK-SAME: suq.channel_order.b32
// CHECK-SAME: sust.p.2d.v4.b32.zero [a, {b, c}],
void store(write_only image2d_t a, int b, int c, uint4 d) { write_imageui(a, (int2)(b, c), d); }

// CHECK: store_buffer(): mov.b32 %1, 0; sust.p.1d_buffer.v4.b32.zero [a, {b}], {%1, %1, %1, %1};
void store_buffer(write_only image1d_buffer_t a, int b) { write_imageui(a, b, 0); }

// CHECK: height(): txq.height.b32 %1, [a]; return %1;
int height(image2d_t a) { return get_image_height(a); }

// CHECK: depth(): suq.depth.b32 %1, [a]; return %1;
int depth(write_only image3d_t a) { return get_image_depth(a); }

// a, b, c and d are red, green, blue and alpha, and then the channels as they lie in memory.
#define ORDER(NAME)                                                                 \
  uint4 stored_##NAME(uint a, uint b, uint c, uint d) {                             \
    return __clc_in_memory_order((uint4)(a, b, c, d), CLK_##NAME);                  \
  }                                                                                 \
  uint4 loaded_##NAME(uint a, uint b, uint c, uint d) {                             \
    return __clc_decode_texel((uint4)(a, b, c, d), CLK_##NAME, CLK_UNSIGNED_INT32); \
  }

// CHECK: stored_BGRA(): return {c, b, a, d};
// CHECK: loaded_BGRA(): return {c, b, a, d};
ORDER(BGRA)

// CHECK: stored_ARGB(): return {d, a, b, c};
// CHECK: loaded_ARGB(): return {b, c, d, a};
ORDER(ARGB)

// CHECK: stored_RA(): return {a, d,
// CHECK: loaded_RA(): {{.*}}return {a, {{%1, %1|0, 0}}, b};
ORDER(RA)
