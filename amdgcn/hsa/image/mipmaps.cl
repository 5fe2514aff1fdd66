// cl_khr_mipmap_image and cl_khr_mipmap_image_writes, which clang announces on amdgcn.
#include "amdgcn/hsa/image/instructions.h"
#include "amdgcn/hsa/image/position.h"

// The instructions of one shape. FIRST picks its coordinates, and AXES those that have a gradient.
// A level's size is not that of the image, so a read at a given level does not snap to a texel.
#define CLC_MIPMAP_INSTRUCTIONS(SHAPE, NAME, FIRST, AXES)                                          \
  float4 __clc_sample_l_##NAME(uint channels, FIRST(float, float, float), float level, uint8,      \
                               uint4, bool, uint,                                                  \
                               uint) __asm("llvm.amdgcn.image.sample.l." #NAME ".v4f32.f32");      \
  float4 __clc_sample_d_##NAME(uint channels, AXES(float, float, float),                           \
                               AXES(float, float, float), FIRST(float, float, float), uint8,       \
                               uint4, bool, uint,                                                  \
                               uint) __asm("llvm.amdgcn.image.sample.d." #NAME ".v4f32.f32.f32");  \
  void __clc_store_mip_##NAME(float4, uint channels, FIRST(int, int, int), int level, uint8, uint, \
                              uint) __asm("llvm.amdgcn.image.store.mip." #NAME ".v4f32.i32");      \
                                                                                                   \
  CLC_INLINE float4 __clc_at_level_##NAME(__clc_image image, __clc_sampler sampler, float4 at,     \
                                          float level) {                                           \
    at = __clc_in_whole_layer(SHAPE, at);                                                          \
    return __clc_sample_l_##NAME(CLC_RGBA, FIRST(at.x, at.y, at.z), level, image->resource,        \
                                 *sampler, false, 0, 0);                                           \
  }                                                                                                \
  CLC_INLINE float4 __clc_by_gradients_##NAME(__clc_image image, __clc_sampler sampler, float4 at, \
                                              float4 dx, float4 dy) {                              \
    at = __clc_position(SHAPE, image, sampler, at);                                                \
    return __clc_sample_d_##NAME(CLC_RGBA, AXES(dx.x, dx.y, dx.z), AXES(dy.x, dy.y, dy.z),         \
                                 FIRST(at.x, at.y, at.z), image->resource, *sampler, false, 0, 0); \
  }                                                                                                \
  CLC_INLINE void __clc_to_level_##NAME(__clc_image image, int4 at, int level, float4 texel) {     \
    __clc_store_mip_##NAME(texel, CLC_RGBA, FIRST(at.x, at.y, at.z), level, image->resource, 0,    \
                           0);                                                                     \
  }
CLC_MIPMAP_INSTRUCTIONS(CLC_1D, 1d, CLC_FIRST_1, CLC_FIRST_1)
CLC_MIPMAP_INSTRUCTIONS(CLC_1D_ARRAY, 1darray, CLC_FIRST_2, CLC_FIRST_1)
CLC_MIPMAP_INSTRUCTIONS(CLC_2D, 2d, CLC_FIRST_2, CLC_FIRST_2)
CLC_MIPMAP_INSTRUCTIONS(CLC_2D_ARRAY, 2darray, CLC_FIRST_3, CLC_FIRST_2)
CLC_MIPMAP_INSTRUCTIONS(CLC_3D, 3d, CLC_FIRST_3, CLC_FIRST_3)

// N and G are the widths of the coordinates and of a gradient. The texel R is a float4's
// COMPONENTS.
#define CLC_MIPMAP_READS(IMAGE, NAME, N, G, S, R, COMPONENTS)                                     \
  CLC_BUILTIN R read_image##S(read_only IMAGE image, sampler_t sampler, float##N at,              \
                              float level) {                                                      \
    return as_##R(                                                                                \
        __clc_at_level_##NAME(CLC_IMAGE(image), CLC_SAMPLER(sampler), __clc_padded(at), level)    \
            .COMPONENTS);                                                                         \
  }                                                                                               \
  CLC_BUILTIN R read_image##S(read_only IMAGE image, sampler_t sampler, float##N at, float##G dx, \
                              float##G dy) {                                                      \
    return as_##R(__clc_by_gradients_##NAME(CLC_IMAGE(image), CLC_SAMPLER(sampler),               \
                                            __clc_padded(at), __clc_padded(dx), __clc_padded(dy)) \
                      .COMPONENTS);                                                               \
  }
#define CLC_MIPMAP_WRITE(ACCESS, IMAGE, NAME, N, G, S, R, COMPONENTS)                  \
  CLC_BUILTIN void write_image##S(ACCESS IMAGE image, int##N at, int level, R value) { \
    float4 texel = 0;                                                                  \
    texel.COMPONENTS = __builtin_astype(value, __typeof__(texel.COMPONENTS));          \
    __clc_to_level_##NAME(CLC_IMAGE(image), __clc_padded(at), level, texel);           \
  }
#define CLC_MIPMAP_ACCESSES(...) \
  CLC_MIPMAP_READS(__VA_ARGS__)  \
  CLC_MIPMAP_WRITE(write_only, __VA_ARGS__) CLC_MIPMAP_WRITE(read_write, __VA_ARGS__)

#define CLC_LEVEL_COUNT(IMAGE)                            \
  CLC_BUILTIN int get_image_num_mip_levels(IMAGE image) { \
    return __clc_level_count(CLC_IMAGE(image));           \
  }
#define CLC_DEPTH_MIPMAPS(IMAGE, ...)                  \
  CLC_MIPMAP_ACCESSES(IMAGE, __VA_ARGS__, f, float, x) \
  CLC_LEVEL_COUNTS(IMAGE)
#define CLC_COLOUR_MIPMAPS(IMAGE, ...)                     \
  CLC_MIPMAP_ACCESSES(IMAGE, __VA_ARGS__, f, float4, xyzw) \
  CLC_MIPMAP_ACCESSES(IMAGE, __VA_ARGS__, i, int4, xyzw)   \
  CLC_MIPMAP_ACCESSES(IMAGE, __VA_ARGS__, ui, uint4, xyzw) \
  CLC_LEVEL_COUNTS(IMAGE)
#define CLC_LEVEL_COUNTS(IMAGE)    \
  CLC_LEVEL_COUNT(read_only IMAGE) \
  CLC_LEVEL_COUNT(write_only IMAGE) CLC_LEVEL_COUNT(read_write IMAGE)

CLC_COLOUR_MIPMAPS(image1d_t, 1d, , )
CLC_COLOUR_MIPMAPS(image1d_array_t, 1darray, 2, )
CLC_COLOUR_MIPMAPS(image2d_t, 2d, 2, 2)
CLC_COLOUR_MIPMAPS(image2d_array_t, 2darray, 4, 2)
CLC_COLOUR_MIPMAPS(image3d_t, 3d, 4, 4)
CLC_DEPTH_MIPMAPS(image2d_depth_t, 2d, 2, 2)
CLC_DEPTH_MIPMAPS(image2d_array_depth_t, 2darray, 4, 2)
