// Folds of a whole wavefront by DPP, with which an instruction reads another lane of its row of 16.
// Values move only towards higher lanes, so the missing ones of a short wavefront are never used.
#include "generic/collective/fold.h"
#include "generic/collective/whole.h"

// Clang's builtin needs a GPU to be named. A lane gets old if its row is not among the rows, or if
// its source is outside its row.
uint __clc_dpp(uint old, uint x, uint control, uint rows, uint banks,
               bool zero_outside) __asm("llvm.amdgcn.update.dpp.i32");
enum { SAME_LANE = 0xe4, ROW_SHIFT = 0x110, ALL = 0xf };

// These are macros because the control and the rows must be literal.
#define CLC_DPP(old, x, CONTROL, ROWS)                                                     \
  CLC_OF_WORDS(__clc_dpp(__clc_word(old, 0), __clc_word(x, 0), CONTROL, ROWS, ALL, false), \
               __clc_dpp(__clc_word(old, 1), __clc_word(x, 1), CONTROL, ROWS, ALL, false))
#define CLC_SHIFTED(old, x, DISTANCE) CLC_DPP(old, x, ROW_SHIFT + (DISTANCE), ALL)
#define CLC_ON_ROW(old, x, ROW) CLC_DPP(old, x, SAME_LANE, 1 << (ROW))
#define CLC_FROM_LANE(x, lane)                                    \
  CLC_OF_WORDS(__builtin_amdgcn_readlane(__clc_word(x, 0), lane), \
               __builtin_amdgcn_readlane(__clc_word(x, 1), lane))
#define CLC_OF_WORDS(low, high) \
  __builtin_astype((BITS)((uint)(low) | (sizeof(T) > 4 ? (ulong)(high) << 32 : 0)), T)

// Carries the total of the rows before a row into it. In a sum of two words, LLVM 15 would use the
// carry bit of a lane that DPP left out.
#define CLC_CARRY(ROW)                                                                       \
  if (16 * (ROW) < __clc_sub_group_width()) {                                                \
    T carry = CLC_FROM_LANE(x, 16 * (ROW) - 1);                                              \
    x = sizeof(T) == 4               ? __clc_combine(op, CLC_ON_ROW(neutral, carry, ROW), x) \
        : __clc_lane() / 16 == (ROW) ? __clc_combine(op, carry, x)                           \
                                     : x;                                                    \
    *row_start = CLC_ON_ROW(*row_start, carry, ROW);                                         \
  }

// The neutral values leave every x as it is: -0 in a sum, and NaN in a minimum or maximum of reals.
// NOLINTBEGIN(readability-duplicate-include)
#define T int
#define BITS uint
#define NEUTRAL(OP) CLC_IDENTITY(int, OP, INT_MIN, INT_MAX)
#include "amdgcn/collective/whole.inc"
#define T uint
#define BITS uint
#define NEUTRAL(OP) CLC_IDENTITY(uint, OP, 0, UINT_MAX)
#include "amdgcn/collective/whole.inc"
#define T long
#define BITS ulong
#define NEUTRAL(OP) CLC_IDENTITY(long, OP, LONG_MIN, LONG_MAX)
#include "amdgcn/collective/whole.inc"
#define T ulong
#define BITS ulong
#define NEUTRAL(OP) CLC_IDENTITY(ulong, OP, 0, ULONG_MAX)
#include "amdgcn/collective/whole.inc"
#define T float
#define BITS uint
#define NEUTRAL(OP) (CLC_FOLD_##OP == CLC_FOLD_add ? -0.0f : NAN)
#include "amdgcn/collective/whole.inc"
#define T double
#define BITS ulong
#define NEUTRAL(OP) (CLC_FOLD_##OP == CLC_FOLD_add ? -0.0 : (double)NAN)
#include "amdgcn/collective/whole.inc"
// NOLINTEND(readability-duplicate-include)
