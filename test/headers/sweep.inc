// Screens both passes of FUNCTION against the builtin of double. Whatever that cannot vouch for, it
// leaves to the host.
#include <clc/cr_math.h>
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

static double divide(double x, double y) { return x / y; }
#define PASTE(A, B, C) A##B##C
#define INNER(F, SUFFIX) PASTE(__, F, SUFFIX)

// These two keep subnormals even where float flushes them.
static double widen(uint x) {
  if (x & 0x7f800000u)
    return as_float(x);
  return as_double(as_ulong((x & 0x7fffffu) * 0x1p-149) | (ulong)(x >> 31) << 63);
}

static uint narrow(double x) {
  if (fabs(x) < 0x1p-126)
    return (uint)rint(fabs(x) * 0x1p149) | (uint)(as_ulong(x) >> 63) << 31;
  return isnan(x) ? 0x7fc00000u : as_uint((float)x);
}

// The share of its error bound that the first pass uses.
static float share_of_bound(uint x, uint y, double exact) {
#ifdef __CLC_CR_HAS_PAIRS
  __clc_cr_guess guess = INNER(FUNCTION, _guess)(ARGUMENTS(as_float(x), as_float(y)));
  if (guess.applies && exact != 0) {
    // The guess lacks only a sign and a power of two.
    double ratio = fabs(((double)guess.value.hi + guess.value.lo) / exact);
    double power = as_double(as_ulong(1.5 * ratio) & 0x7ff0000000000000u);
    return (float)fabs(ratio / power - 1) / guess.error;
  }
#endif
  return 0;
}

// The tally is the number of doubts, the greatest share as bits, and the number of inputs / STRIDE.
kernel void sweep(global const ulong *start, global uint *tally, global uint4 *doubts) {
  ulong first = *start + get_global_id(0) * STRIDE;
  ulong state = first * 0xd6e8feb86659fd93u;
  uint greatest_share = 0;
  for (uint i = 0; i < STRIDE; ++i) {
    uint x = (uint)(first + i) * 0x9e3779b1u;
    uint y = 0;
    if (DRAWS != DRAWS_UNARY)
      draw_arguments(&state, DRAWS, HARD_PERIOD, &x, &y);
    uint result = as_uint(FUNCTION(ARGUMENTS(as_float(x), as_float(y))));
    uint in_integers = INNER(FUNCTION, )(ARGUMENTS(x, y));
    double exact = BUILTIN(ARGUMENTS(widen(x), widen(y)));
    if (result != in_integers || result != narrow(exact * (1 + 0x1p-46)) ||
        result != narrow(exact * (1 - 0x1p-46))) {
      uint slot = atomic_inc(tally);
      if (slot < MAX_DOUBTS)
        doubts[slot] = (uint4)(x, y, result, in_integers);
    }
    greatest_share = max(greatest_share, as_uint(share_of_bound(x, y, exact)));
  }
  atomic_max(tally + 1, greatest_share);
  atomic_inc(tally + 2);
}
