// The double primitives that Mesa needs in another form.
#include "clcrt/math/double_format.h"

// llvmpipe's own trunc and rint leave a double above 2^24 as it is, and up to 25.0 lose -0.
CLC_PRIMITIVE double __clc_trunc(double x) { return __clc_copysign(__clc_floor(__clc_fabs(x)), x); }
CLC_PRIMITIVE double __clc_rint(double x) {
  double rounded = __clc_opaque(__clc_fabs(x) + 0x1p52) - 0x1p52;
  return __clc_is_below(x, 0x1p52) ? __clc_copysign(rounded, x) : x;
}
