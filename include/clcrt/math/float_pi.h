// Float arithmetic with pi.
#pragma once

#include "clcrt/math/float.h"

// x / pi. The constant has two pieces, so that its rounding does not add to the product's.
CLC_INLINE float __clc_over_pi(float x) {
  // Recipe: split(1 / pi, [|24, 24|])
  return __clc_mad(x, 0x1.45f306p-2f, __clc_opaque(x * 0x1.b9391p-27f));
}
