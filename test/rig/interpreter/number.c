#include "rig/interpreter/number.h"

#include <math.h>

__extension__ typedef _Float16 Half;

typedef union {
  uint64_t bits;
  double as_double;
  float as_float;
  Half as_half;
} Pun;

static const uint64_t quiet_bit = (uint64_t)1 << 51;

uint64_t saturated(NumberType type, int64_t x) {
  int64_t greatest = (int64_t)low_bits(type.bits - (type.kind == 'i'));
  int64_t least = type.kind == 'i' ? -greatest - 1 : 0;
  return (uint64_t)(x < least ? least : x > greatest ? greatest : x);
}

double real_from_bits(NumberType type, uint64_t bits) {
  Pun pun = {bits};
  if (type.kind != 'f')
    return (double)(int64_t)wrapped(type, bits);
  if (type.bits == 64)
    return pun.as_double;
  Pun wide = {.as_double = type.bits == 32 ? pun.as_float : (double)pun.as_half};
  if (isnan(wide.as_double) && !(bits >> (fraction_bits(type) - 1) & 1))
    wide.bits &= ~quiet_bit;
  return wide.as_double;
}

uint64_t real_to_bits(NumberType type, double x) {
  if (type.kind != 'f')
    return isnan(x) ? 0 : saturated(type, (int64_t)fmax(-0x1p40, fmin(x, 0x1p40)));
  if (type.bits == 32)
    return (uint32_t)(Pun){.as_float = (float)x}.bits;
  if (type.bits == 16)
    return (uint16_t)(Pun){.as_half = (Half)x}.bits;
  return (Pun){.as_double = isnan(x) ? real_quieted(x) : x}.bits;
}

double real_rounded(NumberType type, double x) {
  return real_from_bits(type, real_to_bits(type, x));
}

bool real_signals(double x) { return isnan(x) && !((Pun){.as_double = x}.bits & quiet_bit); }

double real_quieted(double x) { return (Pun){(Pun){.as_double = x}.bits | quiet_bit}.as_double; }

int biased_exponent(NumberType type, double x) {
  return (int)((real_to_bits(type, x) & low_bits(type.bits - 1)) >> fraction_bits(type));
}
