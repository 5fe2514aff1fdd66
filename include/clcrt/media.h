// The scalars of cl_amd_media_ops and cl_amd_media_ops2 that a target may have an instruction for.
#pragma once

#include "clcrt/base.h"

// The 32 bits of high:low that start at that bit, modulo 32, or at that byte, modulo 4.
CLC_PRIMITIVE uint __clc_amd_bitalign(uint high, uint low, uint bit);
CLC_PRIMITIVE uint __clc_amd_bytealign(uint high, uint low, uint byte);

// The field of that width at that offset, both modulo 32. It ends at bit 31 at the latest.
CLC_PRIMITIVE uint __clc_amd_bfe(uint x, uint offset, uint width);
CLC_PRIMITIVE int __clc_amd_bfe(int x, uint offset, uint width);

// The mean of each pair of bytes, rounded up where that byte of up is odd.
CLC_PRIMITIVE uint __clc_amd_lerp(uint x, uint y, uint up);

// sum plus the distances between the bytes of x and y. sadhi counts them from bit 16, msad leaves
// out those where y's byte is zero, and sadw takes 16-bit words.
CLC_PRIMITIVE uint __clc_amd_sad(uint x, uint y, uint sum);
CLC_PRIMITIVE uint __clc_amd_sadhi(uint x, uint y, uint sum);
CLC_PRIMITIVE uint __clc_amd_msad(uint x, uint y, uint sum);
CLC_PRIMITIVE uint __clc_amd_sadw(uint x, uint y, uint sum);

// sad and msad of y against the words at bytes 0 to 3 of x, in four 16-bit sums.
CLC_PRIMITIVE ulong __clc_amd_qsad(ulong x, uint y, ulong sums);
CLC_PRIMITIVE ulong __clc_amd_mqsad(ulong x, uint y, ulong sums);

CLC_PRIMITIVE float __clc_amd_median3(float x, float y, float z);
