// For builtins that are one expression on a whole vector. With an empty width N, the same text
// defines the scalar form.
#pragma once

#include "clcrt/overloads.h"

// Each expands MACRO(N, T, S, U), where S and U are the signed and unsigned integers of T's size.
#define CLC_FOR_SIGNED(WIDTHS, MACRO) \
  WIDTHS(MACRO, char, char, uchar)    \
  WIDTHS(MACRO, short, short, ushort) \
  WIDTHS(MACRO, int, int, uint)       \
  WIDTHS(MACRO, long, long, ulong)
#define CLC_FOR_UNSIGNED(WIDTHS, MACRO) \
  WIDTHS(MACRO, uchar, char, uchar)     \
  WIDTHS(MACRO, ushort, short, ushort)  \
  WIDTHS(MACRO, uint, int, uint)        \
  WIDTHS(MACRO, ulong, long, ulong)
#define CLC_FOR_FLOATING(WIDTHS, MACRO) \
  WIDTHS(MACRO, half, short, ushort)    \
  WIDTHS(MACRO, float, int, uint)       \
  WIDTHS(MACRO, double, long, ulong)
#define CLC_FOR_INTEGER(WIDTHS, MACRO) CLC_FOR_SIGNED(WIDTHS, MACRO) CLC_FOR_UNSIGNED(WIDTHS, MACRO)
#define CLC_FOR_ANY_TYPE(WIDTHS, MACRO) \
  CLC_FOR_INTEGER(WIDTHS, MACRO) CLC_FOR_FLOATING(WIDTHS, MACRO)

// WIDTHS is this, CLC_FOR_WIDTHS or CLC_FOR_VECTOR_WIDTHS.
#define CLC_FOR_SCALAR(MACRO, ...) MACRO(, __VA_ARGS__)

// Facts of a scalar integer type.
#define CLC_BITS(T) (8 * (int)sizeof(T))
#define CLC_IS_SIGNED(T) ((T)(-1) < 0)
#define CLC_MAX_OF(T) ((T)(ULONG_MAX >> (64 - CLC_BITS(T) + CLC_IS_SIGNED(T))))
#define CLC_MIN_OF(T) ((T)~CLC_MAX_OF(T))

// x with each component cast to T.
#define CLC_CAST(T, N, x) CLC_CAST_##N(x, T##N)
#define CLC_CAST_(x, T) ((T)(x))
#define CLC_CAST_2 __builtin_convertvector
#define CLC_CAST_3 __builtin_convertvector
#define CLC_CAST_4 __builtin_convertvector
#define CLC_CAST_8 __builtin_convertvector
#define CLC_CAST_16 __builtin_convertvector

// Integer components x, held between two scalars or vectors of type T.
#define CLC_CLAMP(T, x, low, high) \
  __builtin_elementwise_min(__builtin_elementwise_max(x, (T)(low)), (T)(high))

// An internal R NAME(X) at width N, from its scalar form.
#define CLC_VECTOR_FORM(N, R, NAME, X) \
  CLC_STATIC R##N NAME(X##N x) { CLC_COMPONENTS(R, N, NAME(x[i])) }
