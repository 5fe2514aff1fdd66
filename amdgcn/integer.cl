// Factors that are seen to fit in 24 bits select a multiplier that is four times as fast.
#include "clcrt/integer.h"

CLC_PRIMITIVE int __clc_mul24(int x, int y) {
  return (int)((uint)(x << 8 >> 8) * (uint)(y << 8 >> 8));
}
CLC_PRIMITIVE uint __clc_mul24(uint x, uint y) { return (x & 0xffffff) * (y & 0xffffff); }
