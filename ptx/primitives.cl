// The float primitives that are instructions in PTX.
#include "clcrt/primitives/float.h"
#include "clcrt/primitives/hardware.h"

CLC_PRIMITIVE float __clc_approx_rcp(float x) { return __nvvm_rcp_approx_ftz_f(x); }
CLC_PRIMITIVE float __clc_approx_sqrt(float x) { return __nvvm_sqrt_approx_ftz_f(x); }
CLC_PRIMITIVE float __clc_approx_rsqrt(float x) { return __nvvm_rsqrt_approx_ftz_f(x); }
CLC_PRIMITIVE float __clc_hardware_exp2(float x) { return __nvvm_ex2_approx_ftz_f(x); }
CLC_PRIMITIVE float __clc_hardware_log2(float x) { return __nvvm_lg2_approx_ftz_f(x); }
CLC_PRIMITIVE float __clc_hardware_saturate(float x) { return __nvvm_saturate_f(x); }

// LLVM 15 does not know this instruction, and spends four on the same.
CLC_PRIMITIVE float __clc_copysign(float magnitude, float sign) {
  float result;
  __asm__("copysign.f32 %0, %1, %2;" : "=f"(result) : "f"(sign), "f"(magnitude));
  return result;
}

// LLVM gives the comparison the kernel's mode, and the assembler folds it.
CLC_PRIMITIVE bool __clc_keeps_subnormals(void) {
  float least;
  __asm__("mov.b32 %0, 1;" : "=f"(least));
  return least > 0.0f;
}
