// The scalars under the integer builtins that a target may have an instruction for.
#pragma once

#include "clcrt/base.h"

CLC_FUNCTION long __clc_mul_hi(long x, long y);
CLC_FUNCTION ulong __clc_mul_hi(ulong x, ulong y);

// The low 32 bits of the product, where both factors fit in 24.
CLC_PRIMITIVE int __clc_mul24(int x, int y);
CLC_PRIMITIVE uint __clc_mul24(uint x, uint y);

CLC_FUNCTION uint __clc_dot(uchar4 x, uchar4 y);
CLC_FUNCTION int __clc_dot(char4 x, char4 y);
CLC_FUNCTION int __clc_dot(uchar4 x, char4 y);
