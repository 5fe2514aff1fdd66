// Every image builtin. A target includes this after defining the types __clc_image and
// __clc_sampler, which have the size of a pointer, and these functions:
//
//   T    __clc_sample_T(shape, image, sampler, int4 or float4 at)
//   T    __clc_load_T(access, shape, image, int4 at)
//   void __clc_store(shape, image, int4 at, T texel)
//   int  __clc_query(access, image, property)
//
// T is half4, or uint4 for the bits of floats and integers alike: the image's format decides which
// the hardware delivers. Coordinates come as the builtin takes them, with an array's layer last.
#include "clcrt/image/kinds.h"

// In what follows, N is the width of the coordinates and S the builtin's suffix. R is its texel, of
// which the target's T holds the first COMPONENTS.
#define CLC_SAMPLE(COORDINATE, IMAGE, SHAPE, S, R, T, COMPONENTS)                                \
  CLC_BUILTIN R read_image##S(read_only IMAGE image, sampler_t sampler, COORDINATE at) {         \
    T texel = __clc_sample_##T(SHAPE, CLC_IMAGE(image), CLC_SAMPLER(sampler), __clc_padded(at)); \
    return as_##R(texel.COMPONENTS);                                                             \
  }
#define CLC_SAMPLES(N, ...) CLC_SAMPLE(int##N, __VA_ARGS__) CLC_SAMPLE(float##N, __VA_ARGS__)

#define CLC_LOAD(ACCESS, N, IMAGE, SHAPE, S, R, T, COMPONENTS)                         \
  CLC_BUILTIN R read_image##S(ACCESS IMAGE image, int##N at) {                         \
    T texel = __clc_load_##T(CLC_##ACCESS, SHAPE, CLC_IMAGE(image), __clc_padded(at)); \
    return as_##R(texel.COMPONENTS);                                                   \
  }

#define CLC_STORE(ACCESS, N, IMAGE, SHAPE, S, R, T, COMPONENTS)               \
  CLC_BUILTIN void write_image##S(ACCESS IMAGE image, int##N at, R value) {   \
    T texel = 0;                                                              \
    texel.COMPONENTS = __builtin_astype(value, __typeof__(texel.COMPONENTS)); \
    __clc_store(SHAPE, CLC_IMAGE(image), __clc_padded(at), texel);            \
  }

#define CLC_LOADS_AND_STORES(...)   \
  CLC_LOAD(read_only, __VA_ARGS__)  \
  CLC_LOAD(read_write, __VA_ARGS__) \
  CLC_STORE(write_only, __VA_ARGS__) CLC_STORE(read_write, __VA_ARGS__)
#define CLC_ALL_ACCESSES(...) CLC_SAMPLES(__VA_ARGS__) CLC_LOADS_AND_STORES(__VA_ARGS__)

#define CLC_FOR_COLOURS(MACRO, ...)          \
  MACRO(__VA_ARGS__, f, float4, uint4, xyzw) \
  MACRO(__VA_ARGS__, i, int4, uint4, xyzw)   \
  MACRO(__VA_ARGS__, ui, uint4, uint4, xyzw) \
  MACRO(__VA_ARGS__, h, half4, half4, xyzw)

CLC_FOR_COLOURS(CLC_ALL_ACCESSES, , image1d_t, CLC_1D)
CLC_FOR_COLOURS(CLC_LOADS_AND_STORES, , image1d_buffer_t, CLC_1D_BUFFER)
CLC_FOR_COLOURS(CLC_ALL_ACCESSES, 2, image1d_array_t, CLC_1D_ARRAY)
CLC_FOR_COLOURS(CLC_ALL_ACCESSES, 2, image2d_t, CLC_2D)
CLC_FOR_COLOURS(CLC_ALL_ACCESSES, 4, image2d_array_t, CLC_2D_ARRAY)
CLC_FOR_COLOURS(CLC_ALL_ACCESSES, 4, image3d_t, CLC_3D)
CLC_ALL_ACCESSES(2, image2d_depth_t, CLC_2D, f, float, uint4, x)
CLC_ALL_ACCESSES(4, image2d_array_depth_t, CLC_2D_ARRAY, f, float, uint4, x)

#define CLC_ASK(ACCESS, PROPERTY) __clc_query(CLC_##ACCESS, CLC_IMAGE(image), PROPERTY)
#define CLC_QUERY(ACCESS, IMAGE, R, NAME, PROPERTY) \
  CLC_BUILTIN R get_image_##NAME(ACCESS IMAGE image) { return CLC_ASK(ACCESS, PROPERTY); }

#define CLC_LINE_QUERIES(ACCESS, IMAGE)                                   \
  CLC_QUERY(ACCESS, IMAGE, int, width, CLC_WIDTH)                         \
  CLC_QUERY(ACCESS, IMAGE, int, channel_data_type, CLC_CHANNEL_DATA_TYPE) \
  CLC_QUERY(ACCESS, IMAGE, int, channel_order, CLC_CHANNEL_ORDER)
#define CLC_PLANE_QUERIES(ACCESS, IMAGE)                                    \
  CLC_LINE_QUERIES(ACCESS, IMAGE)                                           \
  CLC_QUERY(ACCESS, IMAGE, int, height, CLC_HEIGHT)                         \
  CLC_BUILTIN int2 get_image_dim(ACCESS IMAGE image) {                      \
    return (int2)(CLC_ASK(ACCESS, CLC_WIDTH), CLC_ASK(ACCESS, CLC_HEIGHT)); \
  }
#define CLC_VOLUME_QUERIES(ACCESS, IMAGE)                                  \
  CLC_LINE_QUERIES(ACCESS, IMAGE)                                          \
  CLC_QUERY(ACCESS, IMAGE, int, height, CLC_HEIGHT)                        \
  CLC_QUERY(ACCESS, IMAGE, int, depth, CLC_DEPTH)                          \
  CLC_BUILTIN int4 get_image_dim(ACCESS IMAGE image) {                     \
    return (int4)(CLC_ASK(ACCESS, CLC_WIDTH), CLC_ASK(ACCESS, CLC_HEIGHT), \
                  CLC_ASK(ACCESS, CLC_DEPTH), 0);                          \
  }
#define CLC_ARRAY_QUERIES(ACCESS, IMAGE, LAYER_QUERIES) \
  LAYER_QUERIES(ACCESS, IMAGE) CLC_QUERY(ACCESS, IMAGE, size_t, array_size, CLC_ARRAY_SIZE)

#define CLC_QUERIES(ACCESS)                                     \
  CLC_LINE_QUERIES(ACCESS, image1d_t)                           \
  CLC_LINE_QUERIES(ACCESS, image1d_buffer_t)                    \
  CLC_ARRAY_QUERIES(ACCESS, image1d_array_t, CLC_LINE_QUERIES)  \
  CLC_PLANE_QUERIES(ACCESS, image2d_t)                          \
  CLC_ARRAY_QUERIES(ACCESS, image2d_array_t, CLC_PLANE_QUERIES) \
  CLC_VOLUME_QUERIES(ACCESS, image3d_t)                         \
  CLC_PLANE_QUERIES(ACCESS, image2d_depth_t)                    \
  CLC_ARRAY_QUERIES(ACCESS, image2d_array_depth_t, CLC_PLANE_QUERIES)
CLC_QUERIES(read_only)
CLC_QUERIES(write_only)
CLC_QUERIES(read_write)
