#include "generic/atomic/meaning.h"

#include <math.h>

const Type types[TYPE_COUNT] = {
    [INT] = {"int", "uint", 4, true, NULL},
    [UINT] = {"uint", "uint", 4, false, NULL},
    [LONG] = {"long", "ulong", 8, true, NULL},
    [ULONG] = {"ulong", "ulong", 8, false, NULL},
    [F16] = {"half", "ushort", 2, true, &formats[HALF]},
    [F32] = {"float", "uint", 4, true, &formats[FLOAT]},
    [F64] = {"double", "ulong", 8, true, &formats[DOUBLE]},
};

const char *const operation_names[OPERATION_COUNT] = {
    "add", "sub", "min", "max", "accumulate", "exchange", "compare-and-swap", "locked exchange",
    "and", "or",  "xor", "inc", "dec"};

uint64_t type_wrap(const Type *type, uint64_t bits) {
  return bits & UINT64_MAX >> (64 - 8 * type->size);
}

static bool is_below(const Type *type, uint64_t a, uint64_t b) {
  if (!type->format) {
    uint64_t bias = (uint64_t)type->is_signed << (8 * type->size - 1);
    return (a ^ bias) < (b ^ bias);
  }
  double x = format_from_bits(type->format, a);
  double y = format_from_bits(type->format, b);
  return x < y || (x == y && signbit(x) && !signbit(y));
}

static bool is_nan(const Type *type, uint64_t bits) {
  return type->format && isnan(format_from_bits(type->format, bits));
}

// A double has enough bits to spare that a narrower sum is not harmed by being rounded twice.
static uint64_t sum(const Type *type, uint64_t a, int sign, uint64_t b) {
  const Format *format = type->format;
  if (!format)
    return type_wrap(type, a + (uint64_t)sign * b);
  double wide = format_from_bits(format, a) + sign * format_from_bits(format, b);
  return format_to_bits(format, format_round(format, wide));
}

uint64_t operation_result(Operation operation, const Type *type, uint64_t old, uint64_t x) {
  switch (operation) {
  case ADD:
  case ACCUMULATE:
    return sum(type, old, 1, x);
  case SUBTRACT:
    return sum(type, old, -1, x);
  case INCREMENT:
    return sum(type, old, 1, 1);
  case DECREMENT:
    return sum(type, old, -1, 1);
  case MINIMUM:
    return is_nan(type, old) || is_below(type, x, old) ? x : old;
  case MAXIMUM:
    return is_nan(type, old) || is_below(type, old, x) ? x : old;
  case INVERT_IF_EQUAL:
    return old == x ? type_wrap(type, ~x) : old;
  case AND:
    return old & x;
  case OR:
    return old | x;
  case XOR:
    return old ^ x;
  default:
    return x;
  }
}

uint64_t operation_canonical(Operation operation, const Type *type, uint64_t bits) {
  return operation <= ACCUMULATE && is_nan(type, bits) ? type_wrap(type, UINT64_MAX) : bits;
}
