// tan(n pi/2 + r) is tan(r) for even n, and -1 / tan(r) for odd n.
#include "angle.h"

// Worst tan(0x1.a32cf4p+16f): 3.37 ulp, bound 4.
CLC_FUNCTION float __clc_tan(float x) {
  uint n;
  float r = __clc_reduce_angle(__clc_fabs(x), 0.0f, 0.5f, &n);
  float z = r * r;
  // Recipe: minimax(tan(x), x, [|3, 5, 7, 9, 11, 13|], SG, [2^-12; 0.791])
  float p = CLC_POLYNOMIAL(z, 0x1.5554d2p-2f, 0x1.11305cp-3f, 0x1.b53362p-5f, 0x1.92bf9cp-6f,
                           0x1.78b81ep-9f, 0x1.385a8cp-7f);
  // With fma r has been rounded twice, and one more rounding here would spend the whole bound.
  float t = __clc_runtime_has_fma32() ? __clc_fused_mad(r * z, p, r) : __clc_mad(r * z, p, r);
  return __clc_flip_sign(n & 1 ? __clc_refined_rcp(-t) : t, as_uint(x));
}

CLC_EXPORT_1(float, tan, float)
