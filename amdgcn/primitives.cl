// The float primitives that are instructions on amdgcn.
#include "clcrt/primitives/float.h"
#include "clcrt/primitives/hardware.h"

CLC_PRIMITIVE float __clc_approx_rcp(float x) { return __builtin_amdgcn_rcpf(x); }
CLC_PRIMITIVE float __clc_approx_sqrt(float x) { return __builtin_amdgcn_sqrtf(x); }
CLC_PRIMITIVE float __clc_approx_rsqrt(float x) { return __builtin_amdgcn_rsqf(x); }

// Before LLVM 17 the generic intrinsics were the bare instructions, and there were no others.
#if __has_builtin(__builtin_amdgcn_exp2f)
CLC_PRIMITIVE float __clc_hardware_exp2(float x) { return __builtin_amdgcn_exp2f(x); }
CLC_PRIMITIVE float __clc_hardware_log2(float x) { return __builtin_amdgcn_logf(x); }
#else
CLC_PRIMITIVE float __clc_hardware_exp2(float x) { return __builtin_exp2f(x); }
CLC_PRIMITIVE float __clc_hardware_log2(float x) { return __builtin_log2f(x); }
#endif

CLC_FUNCTION float __clc_ldexp(float x, int n) { return __builtin_amdgcn_ldexpf(x, n); }
CLC_PRIMITIVE float __clc_scale(float x, int n) { return __builtin_amdgcn_ldexpf(x, n); }

// The first generation's instructions get infinity and NaN wrong.
CLC_FUNCTION float __clc_frexp(float x, private int *exponent) {
  bool finite = __clc_fabs(x) < INFINITY;
  *exponent = finite ? __builtin_amdgcn_frexp_expf(x) : 0;
  return finite ? __builtin_amdgcn_frexp_mantf(x) : x;
}
