// LLVM compiles its own float square root to the bare instruction, which is within 1 ulp.
#include "clcrt/math/float.h"

// The true root is above the midpoint of two neighbours exactly when x is above their product
// (Tuckerman). The scaling keeps those differences from being flushed.
CLC_FUNCTION float __clc_rounded_sqrt(float x) {
  int scaling = x < 0x1p-64f ? 48 : 0;
  float scaled = __clc_ldexp(x, 2 * scaling);
  float root = __clc_approx_sqrt(scaled);
  float other = as_float(as_int(root) + (__clc_residual(scaled, root, root) > 0.0f ? 1 : -1));
  bool wants_larger = __clc_residual(scaled, root, other) > 0.0f;
  float nearest = __clc_ldexp(wants_larger == (other > root) ? other : root, -scaling);
  return root == 0.0f || root == INFINITY ? root : nearest;
}
