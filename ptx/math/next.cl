// A comparison of doubles is one instruction and never flushes; one of longs is two.
#include "clcrt/math/double.h"

CLC_FUNCTION double __clc_nextafter(double x, double y) {
  double stepped = as_double(as_long(x) + ((x < y) == (x > 0) ? 1 : -1));
  double next = x == 0 ? __clc_copysign(0x1p-1074, y) : stepped;
  double unmoved = x == y ? y : CLC_DOUBLE_NAN;
  return __builtin_islessgreater(x, y) ? next : unmoved;
}
