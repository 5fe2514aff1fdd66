// CUDA's names for the library's inexact functions: __nv_NAMEf in float, and __nv_NAME in double.
#include "clcrt/math/double.h"
#include "clcrt/math/float.h"
#include "clcrt/math/special.h"
#include "generic/math/double/angle.h"
#include "generic/math/float/angle.h"
#include "instruction.h"

#define CLC_IN_BOTH_TYPES(SHAPE, NAME) \
  SHAPE(float, __nv_##NAME##f, __clc_##NAME) SHAPE(double, __nv_##NAME, __clc_##NAME)

// The shapes of function.
#define CLC_X(T, NAME, OURS) \
  T NAME(T x) { return OURS(x); }
#define CLC_X_Y(T, NAME, OURS) \
  T NAME(T x, T y) { return OURS(x, y); }
#define CLC_X_Y_Z(T, NAME, OURS) \
  T NAME(T x, T y, T z) { return OURS(x, y, z); }
#define CLC_X_Y_Z_W(T, NAME, OURS) \
  T NAME(T x, T y, T z, T w) { return OURS(x, y, z, w); }
#define CLC_N_X(T, NAME, OURS) \
  T NAME(int n, T x) { return OURS(n, x); }
#define CLC_ARRAY(T, NAME, OURS) \
  T NAME(int count, const private T *p) { return OURS(count, p); }

// Triton and XLA make dozens of calls in a row. With the reduction of huge angles inlined in each,
// their kernels would outgrow the instruction cache. And with a branch in the middle of each, LLVM
// would put off every polynomial to the end, and run out of registers.
#define CLC_ANGLE(T, NAME, OURS)                                                 \
  __attribute__((noinline)) static T __clc_seldom##NAME(T x) { return OURS(x); } \
  T NAME(T x) { return CLC_LIKELY(__clc_is_moderate_angle(x)) ? OURS(x) : __clc_seldom##NAME(x); }

// For a function that counts on the kernel to flush, where it does not scale a subnormal.
#define CLC_FLUSHED_X(T, NAME, OURS) \
  T NAME(T x) { return OURS(__clc_flushed(x)); }

CLC_IN_BOTH_TYPES(CLC_X, acos)
CLC_IN_BOTH_TYPES(CLC_X, acosh)
CLC_IN_BOTH_TYPES(CLC_X, asin)
CLC_IN_BOTH_TYPES(CLC_X, asinh)
CLC_IN_BOTH_TYPES(CLC_X, atan)
CLC_IN_BOTH_TYPES(CLC_X, atanh)
CLC_IN_BOTH_TYPES(CLC_X, cosh)
CLC_IN_BOTH_TYPES(CLC_X, cospi)
CLC_IN_BOTH_TYPES(CLC_X, cyl_bessel_i0)
CLC_IN_BOTH_TYPES(CLC_X, cyl_bessel_i1)
CLC_IN_BOTH_TYPES(CLC_X, erf)
CLC_IN_BOTH_TYPES(CLC_X, erfc)
CLC_IN_BOTH_TYPES(CLC_X, erfcinv)
CLC_IN_BOTH_TYPES(CLC_X, erfcx)
CLC_IN_BOTH_TYPES(CLC_X, erfinv)
CLC_IN_BOTH_TYPES(CLC_X, exp)
CLC_IN_BOTH_TYPES(CLC_X, exp10)
CLC_IN_BOTH_TYPES(CLC_X, exp2)
CLC_IN_BOTH_TYPES(CLC_X, expm1)
CLC_IN_BOTH_TYPES(CLC_X, j0)
CLC_IN_BOTH_TYPES(CLC_X, j1)
CLC_IN_BOTH_TYPES(CLC_X, log)
CLC_IN_BOTH_TYPES(CLC_X, log10)
CLC_IN_BOTH_TYPES(CLC_X, log1p)
CLC_IN_BOTH_TYPES(CLC_X, log2)
CLC_IN_BOTH_TYPES(CLC_X, normcdf)
CLC_IN_BOTH_TYPES(CLC_X, normcdfinv)
CLC_IN_BOTH_TYPES(CLC_X, rcbrt)
CLC_IN_BOTH_TYPES(CLC_X, rsqrt)
CLC_IN_BOTH_TYPES(CLC_X, sinh)
CLC_IN_BOTH_TYPES(CLC_X, sinpi)
CLC_IN_BOTH_TYPES(CLC_X, tanh)
CLC_IN_BOTH_TYPES(CLC_X, y0)
CLC_IN_BOTH_TYPES(CLC_X, y1)
CLC_IN_BOTH_TYPES(CLC_ANGLE, cos)
CLC_IN_BOTH_TYPES(CLC_ANGLE, sin)
CLC_IN_BOTH_TYPES(CLC_ANGLE, tan)
CLC_IN_BOTH_TYPES(CLC_FLUSHED_X, cbrt)
CLC_IN_BOTH_TYPES(CLC_FLUSHED_X, lgamma)
CLC_IN_BOTH_TYPES(CLC_FLUSHED_X, tgamma)
CLC_IN_BOTH_TYPES(CLC_X_Y, atan2)
CLC_IN_BOTH_TYPES(CLC_X_Y, hypot)
CLC_IN_BOTH_TYPES(CLC_X_Y, rhypot)
CLC_IN_BOTH_TYPES(CLC_X_Y_Z, norm3d)
CLC_IN_BOTH_TYPES(CLC_X_Y_Z, rnorm3d)
CLC_IN_BOTH_TYPES(CLC_X_Y_Z_W, norm4d)
CLC_IN_BOTH_TYPES(CLC_X_Y_Z_W, rnorm4d)
CLC_IN_BOTH_TYPES(CLC_N_X, jn)
CLC_IN_BOTH_TYPES(CLC_N_X, yn)
CLC_IN_BOTH_TYPES(CLC_ARRAY, norm)
CLC_IN_BOTH_TYPES(CLC_ARRAY, rnorm)

// F is the suffix of the names for the type T.
#define CLC_OTHER_SHAPES(T, F)                                       \
  T __nv_pow##F(T x, T y) { return __clc_pow(x, __clc_flushed(y)); } \
  T __nv_powi##F(T x, int n) { return __clc_pown(x, n); }            \
  void __nv_sincos##F(T x, private T *sine, private T *cosine) {     \
    *sine = __clc_sincos(x, cosine);                                 \
  }                                                                  \
  void __nv_sincospi##F(T x, private T *sine, private T *cosine) {   \
    *sine = __clc_sinpi(x);                                          \
    *cosine = __clc_cospi(x);                                        \
  }
CLC_OTHER_SHAPES(float, f)
CLC_OTHER_SHAPES(double, )
