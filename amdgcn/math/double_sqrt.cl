// The double roots on amdgcn.
#include "clcrt/math/double.h"

// LLVM 15 compiles its own square root to the bare instruction, which has only 23 good bits.
CLC_FUNCTION double __clc_sqrt(double x) {
  int scaling = x < 0x1p-512 ? 256 : -32;
  double scaled = __clc_ldexp(x, 2 * scaling);
  double root = __clc_approx_sqrt(scaled);
  // The root is one of the two nearest doubles. The true root is above the midpoint of two
  // neighbours exactly when x is above their product (Tuckerman).
  double other = as_double(as_long(root) + (__builtin_fma(-root, root, scaled) > 0 ? 1 : -1));
  bool wants_larger = __builtin_fma(-root, other, scaled) > 0;
  root = __clc_ldexp(wants_larger == (other > root) ? other : root, -scaling);
  return x == 0 || x == CLC_DOUBLE_INFINITY ? x : root;
}

// The estimate takes subnormals. Refining it gives NaN just where it is zero, infinite or NaN.
CLC_FUNCTION double __clc_rsqrt(double x) {
  double refined = __clc_approx_rsqrt(x);
  return __clc_is_nan(refined) ? __clc_rsqrt_estimate(x) : refined;
}
