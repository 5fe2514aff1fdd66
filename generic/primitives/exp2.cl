// The exp2 primitives as a polynomial.
#include "clcrt/math/float.h"

CLC_PRIMITIVE float __clc_exp2_reduced(float x) {
  // Recipe: minimax(2^x, 1, [|1,...,6|], SG, [-0.52; 0.52])
  return CLC_POLYNOMIAL(x, 1.0f, 0x1.62e43p-1f, 0x1.ebfbd6p-3f, 0x1.c6af48p-5f, 0x1.3b3184p-7f,
                        0x1.5f2bp-10f, 0x1.3f70d6p-13f);
}

CLC_PRIMITIVE float __clc_exp2_normal(float x) {
  x = __clc_lesser(x, 125.0f);
  float sum = x + CLC_FLOAT_ROUNDER;
  float reduced = x - __clc_rounded_value(sum);
  return __clc_exp2_reduced(reduced) * __clc_add_to_exponent(1.0f, sum);
}
