// The uniform folds, which every lane of a sub-group takes part in. Its lanes then run from 0 with
// no gap, and each target has a short way of its own.
#pragma once

#include "clcrt/base.h"

#define CLC_DECLARE_UNIFORM(T, OP)                 \
  CLC_FUNCTION T __clc_uniform_reduce_##OP(T x);   \
  CLC_FUNCTION T __clc_reduce_for_group_##OP(T x); \
  CLC_FUNCTION T __clc_uniform_scan_##OP(T x);     \
  CLC_FUNCTION T __clc_uniform_exclusive_##OP(T x, T identity);

// MACRO(type, operation)
#define CLC_UNIFORM_OPERATIONS(MACRO, T) MACRO(T, add) MACRO(T, min) MACRO(T, max)
#define CLC_FOR_UNIFORM_FOLDS(MACRO)   \
  CLC_UNIFORM_OPERATIONS(MACRO, int)   \
  CLC_UNIFORM_OPERATIONS(MACRO, uint)  \
  CLC_UNIFORM_OPERATIONS(MACRO, long)  \
  CLC_UNIFORM_OPERATIONS(MACRO, ulong) \
  CLC_UNIFORM_OPERATIONS(MACRO, float) CLC_UNIFORM_OPERATIONS(MACRO, double)

CLC_FOR_UNIFORM_FOLDS(CLC_DECLARE_UNIFORM)

// The one fold of a work-group for which a target may have an instruction.
CLC_FUNCTION bool __clc_anywhere_in_group(bool vote);
