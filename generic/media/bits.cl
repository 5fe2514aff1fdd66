// The media builtins that move bits and bytes.
#include "clcrt/convert.h"
#include "clcrt/media.h"

CLC_PRIMITIVE uint __clc_amd_bitalign(uint high, uint low, uint bit) {
  return (uint)(((ulong)high << 32 | low) >> (bit & 31));
}
CLC_EXPORT_3(uint, amd_bitalign, uint, uint, uint)

CLC_PRIMITIVE uint __clc_amd_bytealign(uint high, uint low, uint byte) {
  return __clc_amd_bitalign(high, low, 8 * byte);
}
CLC_EXPORT_3(uint, amd_bytealign, uint, uint, uint)

// OpenCL's shifts count modulo 32, as these builtins do.
CLC_INLINE uint __clc_amd_bfm(uint width, uint offset) { return ((1u << width) - 1) << offset; }
CLC_EXPORT_2(uint, amd_bfm, uint, uint)

CLC_PRIMITIVE uint __clc_amd_bfe(uint x, uint offset, uint width) {
  return x >> offset & __clc_amd_bfm(width, 0);
}
CLC_EXPORT_3(uint, amd_bfe, uint, uint, uint)

CLC_PRIMITIVE int __clc_amd_bfe(int x, uint offset, uint width) {
  int at_top = (int)((uint)(x >> offset) << -width);
  return width % 32 == 0 ? 0 : at_top >> -width;
}
CLC_EXPORT_3(int, amd_bfe, int, uint, uint)

#define CLC_UNPACK(BYTE)                                                                      \
  CLC_INLINE float __clc_amd_unpack##BYTE(uint x) { return (float)(x >> 8 * (BYTE) & 0xff); } \
  CLC_EXPORT_1(float, amd_unpack##BYTE, uint)
CLC_UNPACK(0)
CLC_UNPACK(1)
CLC_UNPACK(2)
CLC_UNPACK(3)

// The extension cuts off the fraction and keeps the low byte. It neither rounds nor stops at 255.
CLC_BUILTIN uint amd_pack(float4 x) {
  uint packed = 0;
  for (int i = 0; i < 4; ++i)
    packed |= (__clc_saturated_uint(x[i]) & 0xff) << 8 * i;
  return packed;
}
