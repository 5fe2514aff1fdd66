// Images under NVIDIA's OpenCL driver.
#include "ptx/image/surface.h"
#include "ptx/image/texture.h"

// Clang calls this for each literal or program-scope sampler.
__attribute__((always_inline)) constant void *__translate_sampler_initializer(int bits) {
  return (constant void *)__clc_literal_sampler(bits); // NOLINT(performance-no-int-to-ptr)
}

CLC_INLINE uint4 __clc_load_uint4(__clc_access access, __clc_shape shape, __clc_image image,
                                  int4 at) {
  return access == CLC_read_only ? __clc_read_texture(shape, image, at)
                                 : __clc_read_surface(shape, image, at);
}

// Half texels go through float.
CLC_INLINE half4 __clc_narrowed(uint4 texel){
    CLC_COMPONENTS(half, 4, __clc_to_half_rte(as_float(texel[i])))}

#define CLC_PTX_SAMPLE_HALF(COORDINATES)                                                           \
  CLC_INLINE half4 __clc_sample_half4(__clc_shape shape, __clc_image image, __clc_sampler sampler, \
                                      COORDINATES at) {                                            \
    return __clc_narrowed(__clc_sample_uint4(shape, image, sampler, at));                          \
  }
CLC_PTX_SAMPLE_HALF(int4) CLC_PTX_SAMPLE_HALF(float4)

    CLC_INLINE half4
    __clc_load_half4(__clc_access access, __clc_shape shape, __clc_image image, int4 at) {
  return __clc_narrowed(__clc_load_uint4(access, shape, image, at));
}

CLC_INLINE void __clc_store(__clc_shape shape, __clc_image image, int4 at, half4 texel) {
  float4 wide = {__clc_widen(texel.x), __clc_widen(texel.y), __clc_widen(texel.z),
                 __clc_widen(texel.w)};
  __clc_store(shape, image, at, as_uint4(wide));
}

#include "clcrt/image/builtins.inc"
