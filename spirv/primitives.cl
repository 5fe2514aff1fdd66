// The primitives that SPIR-V has an instruction for and LLVM does not. The translator turns a
// call to __spirv_ocl_<name> into that instruction of the OpenCL.std set.
#include "clcrt/primitives/float.h"
#include "clcrt/primitives/integer.h"

CLC_FUNCTION float __spirv_ocl_rsqrt(float x);
CLC_FUNCTION uint __spirv_ocl_u_mul_hi(uint x, uint y);

CLC_PRIMITIVE float __clc_approx_rsqrt(float x) { return __spirv_ocl_rsqrt(x); }
CLC_PRIMITIVE uint __clc_high_product(uint x, uint y) { return __spirv_ocl_u_mul_hi(x, y); }
