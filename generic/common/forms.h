// Most common functions are single expressions on the vector type. OpenCL C widens a scalar operand
// by itself, so one definition serves the mixed forms too.
#pragma once

#include "clcrt/overloads.h"

#define CLC_PLAIN_FORM(N, MACRO, T) MACRO(T##N, T)
#define CLC_ALIKE_FORM(N, MACRO, T) MACRO(T##N, T##N)

#define CLC_FOR_REALS(WIDTHS, FORM, MACRO) \
  WIDTHS(FORM, MACRO, half) WIDTHS(FORM, MACRO, float) WIDTHS(FORM, MACRO, double)

// Expands MACRO(type, element type) for each floating-point type and width.
#define CLC_FOR_REAL_TYPES(MACRO) CLC_FOR_REALS(CLC_FOR_WIDTHS, CLC_PLAIN_FORM, MACRO)

// Expands MACRO(type, type) for each, and MACRO(type, element type) for each vector.
#define CLC_FOR_MIXED_FORMS(MACRO)                     \
  CLC_FOR_REALS(CLC_FOR_WIDTHS, CLC_ALIKE_FORM, MACRO) \
  CLC_FOR_REALS(CLC_FOR_VECTOR_WIDTHS, CLC_PLAIN_FORM, MACRO)
