// convert_half, convert_float and convert_double, in every rounding mode.
#include "clcrt/convert.h"

#define CLC_EXACT(R, X) CLC_FOR_WIDTHS(CLC_EXACT_WIDTH, R, X)
#define CLC_EXACT_WIDTH(N, R, X) CLC_EVERY_MODE(R##N, convert_##R##N, X##N, __clc_cast_##R(x))

#define CLC_INEXACT_WIDTH(N, R, X, VALUE)                                             \
  CLC_BUILTIN R##N convert_##R##N(X##N x) { return __clc_to_##R##_rte(VALUE); }       \
  CLC_BUILTIN R##N convert_##R##N##_rte(X##N x) { return __clc_to_##R##_rte(VALUE); } \
  CLC_BUILTIN R##N convert_##R##N##_rtz(X##N x) { return __clc_to_##R##_rtz(VALUE); } \
  CLC_BUILTIN R##N convert_##R##N##_rtp(X##N x) { return __clc_to_##R##_rtp(VALUE); } \
  CLC_BUILTIN R##N convert_##R##N##_rtn(X##N x) { return __clc_to_##R##_rtn(VALUE); }
#define CLC_INEXACT(R, X) \
  CLC_FOR_VECTOR_WIDTHS(CLC_ROUNDED_VECTOR, R, X) CLC_FOR_WIDTHS(CLC_INEXACT_WIDTH, R, X, x)

CLC_EXACT(double, char)
CLC_EXACT(double, uchar)
CLC_EXACT(double, short)
CLC_EXACT(double, ushort)
CLC_EXACT(double, int)
CLC_EXACT(double, uint)
CLC_EXACT(double, half)
CLC_EXACT(double, float)
CLC_EXACT(double, double)
CLC_INEXACT(double, long)
CLC_INEXACT(double, ulong)

CLC_EXACT(float, char)
CLC_EXACT(float, uchar)
CLC_EXACT(float, short)
CLC_EXACT(float, ushort)
CLC_EXACT(float, half)
CLC_EXACT(float, float)
CLC_INEXACT(float, int)
CLC_INEXACT(float, uint)
CLC_INEXACT(float, long)
CLC_INEXACT(float, ulong)
CLC_INEXACT(float, double)

CLC_EXACT(half, char)
CLC_EXACT(half, uchar)
CLC_EXACT(half, half)
CLC_INEXACT(half, float)
CLC_INEXACT(half, double)

// An integer that a float cannot hold is far beyond half's range, so nothing is rounded twice.
#define CLC_HALF_VIA_FLOAT(X) CLC_FOR_WIDTHS(CLC_INEXACT_WIDTH, half, X, __clc_cast_float(x))
CLC_HALF_VIA_FLOAT(short)
CLC_HALF_VIA_FLOAT(ushort)
CLC_HALF_VIA_FLOAT(int)
CLC_HALF_VIA_FLOAT(uint)
CLC_HALF_VIA_FLOAT(long)
CLC_HALF_VIA_FLOAT(ulong)
