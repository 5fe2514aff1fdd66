// convert_<integer>, with and without saturation, in every rounding mode.
#include "clcrt/convert.h"
#include "clcrt/primitives/double.h"
#include "clcrt/primitives/float.h"

// The range that two integer types share, and integer components of type X held inside it.
#define CLC_SHARED_MAX(R, X) ((ulong)CLC_MAX_OF(R) & (ulong)CLC_MAX_OF(X))
#define CLC_SHARED_MIN(R, X) (CLC_IS_SIGNED(R) && CLC_IS_SIGNED(X) ? ~CLC_SHARED_MAX(R, X) : 0)
#define CLC_NARROWED(N, R, X, x) \
  CLC_CAST(R, N, CLC_CLAMP(X##N, x, (X)CLC_SHARED_MIN(R, X), (X)CLC_SHARED_MAX(R, X)))

#define CLC_FROM_INTEGER(N, R, X)                                                 \
  CLC_INLINE R##N __clc_narrowed_##R(X##N x) { return CLC_NARROWED(N, R, X, x); } \
  CLC_EVERY_MODE(R##N, convert_##R##N, X##N, CLC_CAST(R, N, x))                   \
  CLC_EVERY_MODE(R##N, convert_##R##N##_sat, X##N, __clc_narrowed_##R(x))

// From floating point, x is first rounded to a whole number of the type WIDE, which holds any X.
#define CLC_VECTOR_FORMS(N, X)                      \
  CLC_VECTOR_FORM(N, X, __clc_rint, X)              \
  CLC_VECTOR_FORM(N, X, __clc_ceil, X)              \
  CLC_VECTOR_FORM(N, X, __clc_floor, X)             \
  CLC_VECTOR_FORM(N, int, __clc_saturated_int, X)   \
  CLC_VECTOR_FORM(N, uint, __clc_saturated_uint, X) \
  CLC_VECTOR_FORM(N, long, __clc_saturated_long, X) \
  CLC_VECTOR_FORM(N, ulong, __clc_saturated_ulong, X)
CLC_FOR_VECTOR_WIDTHS(CLC_VECTOR_FORMS, float)
CLC_FOR_VECTOR_WIDTHS(CLC_VECTOR_FORMS, double)

#define CLC_SATURATED_THROUGH(N, R, WORD, X)                    \
  CLC_INLINE R##N __clc_saturated_##R(X##N x) {                 \
    return CLC_NARROWED(N, R, WORD, __clc_saturated_##WORD(x)); \
  }
#define CLC_SATURATED_NARROW(N, X)         \
  CLC_SATURATED_THROUGH(N, char, int, X)   \
  CLC_SATURATED_THROUGH(N, uchar, uint, X) \
  CLC_SATURATED_THROUGH(N, short, int, X)  \
  CLC_SATURATED_THROUGH(N, ushort, uint, X)
CLC_FOR_WIDTHS(CLC_SATURATED_NARROW, float)
CLC_FOR_WIDTHS(CLC_SATURATED_NARROW, double)

#define CLC_WHOLE(N, R, X, MODE, WHOLE)                                           \
  CLC_BUILTIN R##N convert_##R##N##MODE(X##N x) { return CLC_CAST(R, N, WHOLE); } \
  CLC_BUILTIN R##N convert_##R##N##_sat##MODE(X##N x) { return __clc_saturated_##R(WHOLE); }
#define CLC_FROM_FLOATING(N, R, X, WIDE)                     \
  CLC_WHOLE(N, R, X, , __clc_cast_##WIDE(x))                 \
  CLC_WHOLE(N, R, X, _rtz, __clc_cast_##WIDE(x))             \
  CLC_WHOLE(N, R, X, _rte, __clc_rint(__clc_cast_##WIDE(x))) \
  CLC_WHOLE(N, R, X, _rtp, __clc_ceil(__clc_cast_##WIDE(x))) \
  CLC_WHOLE(N, R, X, _rtn, __clc_floor(__clc_cast_##WIDE(x)))

#define CLC_TO_INTEGER(N, R, S, U)      \
  CLC_FROM_INTEGER(N, R, char)          \
  CLC_FROM_INTEGER(N, R, uchar)         \
  CLC_FROM_INTEGER(N, R, short)         \
  CLC_FROM_INTEGER(N, R, ushort)        \
  CLC_FROM_INTEGER(N, R, int)           \
  CLC_FROM_INTEGER(N, R, uint)          \
  CLC_FROM_INTEGER(N, R, long)          \
  CLC_FROM_INTEGER(N, R, ulong)         \
  CLC_FROM_FLOATING(N, R, half, float)  \
  CLC_FROM_FLOATING(N, R, float, float) \
  CLC_FROM_FLOATING(N, R, double, double)
CLC_FOR_INTEGER(CLC_FOR_WIDTHS, CLC_TO_INTEGER)
