// Folds that every lane of a sub-group takes part in. Its lanes then run from 0 with no gap, and
// each target has a short way of its own.
#pragma once

#include "clcrt/base.h"

#define CLC_DECLARE_WHOLE(T, OP)               \
  CLC_FUNCTION T __clc_whole_reduce_##OP(T x); \
  CLC_FUNCTION T __clc_whole_scan_##OP(T x);   \
  CLC_FUNCTION T __clc_whole_exclusive_##OP(T x, T identity);

// MACRO(type, operation)
#define CLC_WHOLE_OPERATIONS(MACRO, T) MACRO(T, add) MACRO(T, min) MACRO(T, max)
#define CLC_FOR_WHOLE_FOLDS(MACRO)   \
  CLC_WHOLE_OPERATIONS(MACRO, int)   \
  CLC_WHOLE_OPERATIONS(MACRO, uint)  \
  CLC_WHOLE_OPERATIONS(MACRO, long)  \
  CLC_WHOLE_OPERATIONS(MACRO, ulong) \
  CLC_WHOLE_OPERATIONS(MACRO, float) CLC_WHOLE_OPERATIONS(MACRO, double)

CLC_FOR_WHOLE_FOLDS(CLC_DECLARE_WHOLE)

// The one fold of a whole work-group for which a target may have an instruction.
CLC_FUNCTION bool __clc_anywhere_in_group(bool vote);
