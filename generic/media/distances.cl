// The media builtins that compare and blend pixels: sums of absolute differences, and means.
#include "clcrt/media.h"
#include "clcrt/overloads.h"

CLC_INLINE uint __clc_amd_sadd(uint x, uint y, uint sum) {
  return __builtin_elementwise_max(x, y) - __builtin_elementwise_min(x, y) + sum;
}
CLC_EXPORT_3(uint, amd_sadd, uint, uint, uint)

CLC_PRIMITIVE uint __clc_amd_sadw(uint x, uint y, uint sum) {
  return __clc_amd_sadd(x >> 16, y >> 16, __clc_amd_sadd(x & 0xffff, y & 0xffff, sum));
}
CLC_EXPORT_3(uint, amd_sadw, uint, uint, uint)

CLC_PRIMITIVE uint __clc_amd_sad(uint x, uint y, uint sum) {
  for (int bit = 0; bit < 32; bit += 8)
    sum = __clc_amd_sadd(x >> bit & 0xff, y >> bit & 0xff, sum);
  return sum;
}
CLC_EXPORT_3(uint, amd_sad, uint, uint, uint)

CLC_PRIMITIVE uint __clc_amd_sadhi(uint x, uint y, uint sum) {
  return (__clc_amd_sad(x, y, 0) << 16) + sum;
}
CLC_EXPORT_3(uint, amd_sadhi, uint, uint, uint)

// Where a byte of y is zero, that of x becomes zero too.
CLC_PRIMITIVE uint __clc_amd_msad(uint x, uint y, uint sum) {
  uint nonzero = (((y & 0x7f7f7f7f) + 0x7f7f7f7f) | y) >> 7 & 0x01010101;
  return __clc_amd_sad(x & 0xff * nonzero, y, sum);
}
CLC_EXPORT_3(uint, amd_msad, uint, uint, uint)

CLC_BUILTIN uint amd_sad4(uint4 x, uint4 y, uint sum) {
  for (int i = 0; i < 4; ++i)
    sum = __clc_amd_sad(x[i], y[i], sum);
  return sum;
}

#define CLC_SLIDING(NAME, SAD)                                                               \
  CLC_PRIMITIVE ulong __clc_##NAME(ulong x, uint y, ulong sums) {                            \
    ulong result = 0;                                                                        \
    for (int i = 0; i < 4; ++i)                                                              \
      result |= (ulong)(ushort)SAD((uint)(x >> 8 * i), y, (uint)(sums >> 16 * i)) << 16 * i; \
    return result;                                                                           \
  }                                                                                          \
  CLC_EXPORT_3(ulong, NAME, ulong, uint, ulong)
CLC_SLIDING(amd_qsad, __clc_amd_sad)
CLC_SLIDING(amd_mqsad, __clc_amd_msad)

// x + y = 2 (x & y) + (x ^ y), so no byte carries into the next.
CLC_PRIMITIVE uint __clc_amd_lerp(uint x, uint y, uint up) {
  uint differing = x ^ y;
  return (x & y) + (differing >> 1 & 0x7f7f7f7f) + (differing & up & 0x01010101);
}
CLC_EXPORT_3(uint, amd_lerp, uint, uint, uint)
