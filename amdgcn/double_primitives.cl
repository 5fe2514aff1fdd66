// The double primitives that are instructions on amdgcn.
#include "clcrt/math/double_format.h"

// AMD's manuals give both 2^29 ulp, which is a relative 2^-23.
CLC_PRIMITIVE double __clc_rcp_estimate(double x) { return __builtin_amdgcn_rcp(x); }
CLC_PRIMITIVE double __clc_rsqrt_estimate(double x) { return __builtin_amdgcn_rsq(x); }

CLC_FUNCTION double __clc_ldexp(double x, int n) { return __builtin_amdgcn_ldexp(x, n); }
CLC_PRIMITIVE double __clc_scale(double x, int n) { return __builtin_amdgcn_ldexp(x, n); }

// The first generation's instructions get infinity and NaN wrong.
CLC_FUNCTION double __clc_frexp(double x, private int *exponent) {
  bool finite = __clc_fabs(x) < CLC_DOUBLE_INFINITY;
  *exponent = finite ? __builtin_amdgcn_frexp_exp(x) : 0;
  return finite ? __builtin_amdgcn_frexp_mant(x) : x;
}
