// The steps from which compilers build an exact division, and a reduction by multiples of pi/2.
#include "rig/interpreter/operation.h"

#include "rig/support.h"

#include <math.h>

__extension__ typedef __float128 Quadruple;

static int scaling_of(NumberType type) { return type.bits == 32 ? 64 : 128; }

// Scales x, which is the denominator or the numerator, so that no step meets a subnormal. The flag
// says that only one of them is scaled. Where the reciprocal and the quotient are both subnormal
// the manuals scale the denominator up, but only down brings them into range.
static double prescaled(Work *work, double x, double denominator, double numerator) {
  NumberType type = work->type;
  if (numerator == 0 || denominator == 0)
    return NAN;
  double up = ldexp(x, scaling_of(type));
  double down = ldexp(x, -scaling_of(type));
  int gap = biased_exponent(type, numerator) - biased_exponent(type, denominator);
  if (gap >= (type.bits == 32 ? 96 : 768)) {
    raise_flag(work, true);
    return x == denominator ? up : x;
  }
  if (fabs(denominator) < least_normal(type))
    return up;
  bool has_tiny_quotient = fabsl((long double)numerator / denominator) < least_normal(type);
  raise_flag(work, has_tiny_quotient);
  if (fabs(denominator) > 1 / least_normal(type))
    return !has_tiny_quotient || x == denominator ? down : x;
  if (has_tiny_quotient)
    return x == numerator ? up : x;
  return biased_exponent(type, numerator) <= (type.bits == 32 ? 23 : 53) ? up : x;
}

// A fused multiply-add that undoes that scaling before it rounds. The estimate's size tells which
// way.
static double last_step(const Work *work, double a, double b, double estimate) {
  bool is_float = work->type.bits == 32;
  if (!(lanes_in(work->wave, VCC) >> work->lane & 1))
    return is_float ? fmaf((float)a, (float)b, (float)estimate) : fma(a, b, estimate);
  int scaling = fabs(estimate) >= 2 ? scaling_of(work->type) : -scaling_of(work->type);
  Quadruple quotient = ((Quadruple)a * b + estimate) * ldexp(1, scaling);
  return is_float ? (float)quotient : (double)quotient;
}

// Supplies the special cases, and the sign. An overflow reaches it as NaN.
static double fixed_up(const Work *work, double quotient, double denominator, double numerator) {
  NumberType type = work->type;
  if (!isfinite(numerator) || !isfinite(denominator) || numerator == 0 || denominator == 0)
    return numerator / denominator;
  int gap = biased_exponent(type, numerator) - biased_exponent(type, denominator);
  bool underflows = gap < (type.bits == 64 ? -1075 : -150);
  double size = underflows ? 0 : isnan(quotient) ? INFINITY : quotient;
  return copysign(size, copysign(1, numerator) * denominator);
}

// The first 1201 bits of 2/pi.
static const uint64_t two_over_pi[] = {
    0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
    0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484,
    0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
    0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b,
    0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b0000};

// 53 of those bits, from a place that depends on the size of x.
static double segment_of_two_over_pi(const Work *work, double x, double segment) {
  int exponent = biased_exponent(work->type, x);
  int start = 53 * (int)((uint32_t)segment % 32) + (exponent > 1077 ? exponent - 1077 : 0);
  uint64_t bits = 0;
  for (size_t i = (size_t)start; i < (size_t)start + 53; ++i)
    bits = bits << 1 | (i / 64 < COUNT(two_over_pi) ? two_over_pi[i / 64] >> (63 - i % 64) & 1 : 0);
  return ldexp((double)bits, (exponent >= 1968 ? 128 : 0) - 53 - start);
}

// clang-format off
#define OPERATIONS(ROW)                                                                             \
  ROW(div_scale, "", "TTT", WRITES_FLAGS, prescaled(work, a, b, c))                                 \
  ROW(div_fmas, "", "TTT", KEEPS_INPUTS, last_step(work, a, b, c))                                  \
  ROW(div_fixup, "", "TTT", 0, fixed_up(work, a, b, c))                                             \
  ROW(trig_preop, "", "Tw", 0, segment_of_two_over_pi(work, a, b))

OPERATIONS(DEFINE_REAL)
const Operation division_operations[] = {OPERATIONS(OPERATION_ROW) {0}};
// clang-format on
