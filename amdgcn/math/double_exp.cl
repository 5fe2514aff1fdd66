// ldexp is an instruction, so subnormal results need no branch.
#include "clcrt/math/double_exp.h"

CLC_PRIMITIVE double __clc_exp_scale(double power, int k, double x, double normal, double extreme) {
  (void)normal;
  double beyond = x < 0 ? 0 : x * 0x1p1023;
  return __clc_is_below(x, extreme) ? __clc_ldexp(power, k) : beyond;
}
