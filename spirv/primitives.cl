// The primitives that Mesa needs in another form. The translator turns a call to
// __spirv_ocl_<name> into that instruction of the OpenCL.std set.
#include "clcrt/math/float_format.h"
#include "clcrt/primitives/integer.h"

CLC_FUNCTION float __spirv_ocl_rsqrt(float x);
CLC_FUNCTION uint __spirv_ocl_u_mul_hi(uint x, uint y);

CLC_PRIMITIVE float __clc_approx_rsqrt(float x) { return __spirv_ocl_rsqrt(x); }
CLC_PRIMITIVE uint __clc_high_product(uint x, uint y) { return __spirv_ocl_u_mul_hi(x, y); }

// With AVX-512, llvmpipe's LLVM gets Mesa's merge of bits wrong in "c ? copysign(m, x) : x". Every
// odd function would end in that, in a kernel that says "if (c) x = tanh(x)".
CLC_PRIMITIVE float __clc_copysign(float magnitude, float sign) {
  // Negation would not do: Mesa 25.0 makes +0 of a literal zero's.
  float negative = as_float(as_uint(magnitude) | CLC_FLOAT_SIGN);
  return __clc_sign_is_set(sign) ? negative : __clc_fabs(magnitude);
}
