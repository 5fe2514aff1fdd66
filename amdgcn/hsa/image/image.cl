// Images under the ROCm runtime. The descriptor has the hardware convert and order the channels.
#include "amdgcn/hsa/image/instructions.h"
#include "amdgcn/hsa/image/position.h"

// The instructions deliver the bits of a T as those of a DATA.
#define CLC_SAMPLE_AT(COORDINATES, T, DATA)                                                  \
  CLC_INLINE T __clc_sample_##T(__clc_shape shape, __clc_image image, __clc_sampler sampler, \
                                COORDINATES at) {                                            \
    float4 position = __clc_position(shape, image, sampler, at);                             \
    return as_##T(__clc_image_sample_##DATA(shape, image, sampler, position));               \
  }
#define CLC_TEXELS(T, DATA)                                                              \
  CLC_SAMPLE_AT(int4, T, DATA)                                                           \
  CLC_SAMPLE_AT(float4, T, DATA)                                                         \
  CLC_INLINE T __clc_load_##T(__clc_access access, __clc_shape shape, __clc_image image, \
                              int4 at) {                                                 \
    (void)access;                                                                        \
    return as_##T(__clc_image_load_##DATA(shape, image, at));                            \
  }                                                                                      \
  CLC_INLINE void __clc_store(__clc_shape shape, __clc_image image, int4 at, T texel) {  \
    __clc_image_store(shape, image, at, as_##DATA(texel));                               \
  }
CLC_TEXELS(uint4, float4)
CLC_TEXELS(half4, half4)

#include "clcrt/image/builtins.inc"
