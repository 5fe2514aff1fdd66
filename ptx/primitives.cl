// The float primitives that are instructions in PTX.
#include "clcrt/primitives/float.h"
#include "clcrt/primitives/hardware.h"

CLC_PRIMITIVE float __clc_approx_rcp(float x) { return __nvvm_rcp_approx_ftz_f(x); }
CLC_PRIMITIVE float __clc_approx_sqrt(float x) { return __nvvm_sqrt_approx_ftz_f(x); }
CLC_PRIMITIVE float __clc_approx_rsqrt(float x) { return __nvvm_rsqrt_approx_ftz_f(x); }
CLC_PRIMITIVE float __clc_hardware_exp2(float x) { return __nvvm_ex2_approx_ftz_f(x); }
CLC_PRIMITIVE float __clc_hardware_log2(float x) { return __nvvm_lg2_approx_ftz_f(x); }
CLC_PRIMITIVE float __clc_hardware_saturate(float x) { return __nvvm_saturate_f(x); }

// LLVM 15 makes a comparison and a select of copysign. These bit operations are one instruction.
CLC_PRIMITIVE float __clc_copysign(float magnitude, float sign) {
  return as_float((as_uint(magnitude) & 0x7fffffffu) | (as_uint(sign) & 0x80000000u));
}
