// A literal sampler is a variable of the PTX module. It is named by its bits, and clcrt-cc declares
// those that a program is left with.
#pragma once

#include "ptx/image/handles.h"

#define CLC_PTX_SAMPLER(BITS)                                             \
  case BITS:                                                              \
    __asm__("mov.u64 %0, __clc_sampler_%1;" : "=l"(sampler) : "n"(BITS)); \
    return sampler;
#define CLC_PTX_SAMPLERS(ADDRESS)                       \
  CLC_PTX_SAMPLER(ADDRESS)                              \
  CLC_PTX_SAMPLER(ADDRESS | CLK_NORMALIZED_COORDS_TRUE) \
  CLC_PTX_SAMPLER(ADDRESS | CLK_FILTER_LINEAR)          \
  CLC_PTX_SAMPLER(ADDRESS | CLK_FILTER_LINEAR | CLK_NORMALIZED_COORDS_TRUE)

// A literal that names no filter takes the nearest texel, and one with no addressing mode clamps.
CLC_INLINE __clc_sampler __clc_literal_sampler(int bits) {
  int address = bits & CLC_ADDRESS_BITS;
  if (address == CLK_ADDRESS_NONE || address > CLK_ADDRESS_MIRRORED_REPEAT)
    address = CLK_ADDRESS_CLAMP_TO_EDGE;
  __clc_sampler sampler;
  switch (address | (bits & (CLK_FILTER_LINEAR | CLK_NORMALIZED_COORDS_TRUE))) {
    CLC_PTX_SAMPLERS(CLK_ADDRESS_CLAMP_TO_EDGE)
    CLC_PTX_SAMPLERS(CLK_ADDRESS_CLAMP)
    CLC_PTX_SAMPLERS(CLK_ADDRESS_REPEAT)
    CLC_PTX_SAMPLERS(CLK_ADDRESS_MIRRORED_REPEAT)
  default:
    __builtin_unreachable();
  }
}
