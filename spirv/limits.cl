// Under Zink, NVIDIA's compiler turns x > c ? c : x into a minimum, which drops NaN. Comparing with
// the neighbour of c means the same, and is not that pattern.
#include "clcrt/primitives/float.h"

CLC_INLINE float __clc_next_towards_zero(float x) { return as_float(as_uint(x) - 1); }

CLC_PRIMITIVE float __clc_at_most(float x, float limit) {
  return x > __clc_next_towards_zero(limit) ? limit : x;
}

CLC_PRIMITIVE float __clc_at_least(float x, float limit) {
  return x < __clc_next_towards_zero(limit) ? limit : x;
}
