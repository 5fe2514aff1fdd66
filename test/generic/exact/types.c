#include "generic/exact/types.h"

#include "rig/support.h"

#include <stdlib.h>

const Type types[TYPE_COUNT] = {
    {INT8_MIN, INT8_MAX, "char", 1, NULL},          {0, UINT8_MAX, "uchar", 1, NULL},
    {INT16_MIN, INT16_MAX, "short", 2, NULL},       {0, UINT16_MAX, "ushort", 2, NULL},
    {INT32_MIN, INT32_MAX, "int", 4, NULL},         {0, UINT32_MAX, "uint", 4, NULL},
    {INT64_MIN, INT64_MAX, "long", 8, NULL},        {0, UINT64_MAX, "ulong", 8, NULL},
    {0, UINT16_MAX, "half", 2, &formats[HALF]},     {0, UINT32_MAX, "float", 4, &formats[FLOAT]},
    {0, UINT64_MAX, "double", 8, &formats[DOUBLE]},
};

const size_t widths[WIDTH_COUNT] = {1, 2, 3, 4, 8, 16};

const char *width_suffix(size_t width) {
  static const char *const suffixes[] = {[1] = "", "2", "3", "4", [8] = "8", [16] = "16"};
  return suffixes[width];
}

const Type *type_named(const char *name) {
  for (const Type *type = types; type < types + TYPE_COUNT; ++type)
    if (strcmp(type->name, name) == 0)
      return type;
  die("there is no type called %s", name);
}

const Type *signed_of_size(size_t size) { return &types[2 * __builtin_ctzl(size)]; }
const Type *unsigned_of_size(size_t size) { return signed_of_size(size) + 1; }

void *type_allocate(const Type *type, size_t count) {
  return allocate(count + sizeof(uint64_t), type->size);
}

long double type_number(const Type *type, Value value) {
  if (type->format)
    return format_from_bits(type->format, (uint64_t)value);
  return value < 0 ? (long double)(int64_t)value : (long double)(uint64_t)value;
}

Value type_parse(const Type *type, const char *number) {
  if (type->format)
    return format_to_bits(type->format, strtod(number, NULL));
  return type_wrap(type, strtoull(number, NULL, 10));
}

static Value power_of_two(int exponent) { return (Value)1 << exponent; }

// Adds the value with either sign, as far as the type has it.
static void add_both_signs(Values *values, const Type *type, Value value) {
  Value negated = type->format ? value ^ power_of_two(type_bits(type) - 1) : -value;
  Value both[] = {value, negated};
  for (size_t i = 0; i < COUNT(both); ++i)
    if (both[i] >= type->least && both[i] <= type->greatest)
      values->items[values->count++] = both[i];
}

static void add_with_neighbours(Values *values, const Type *type, Value value) {
  for (int step = -1; step <= 1; ++step)
    add_both_signs(values, type, value + step);
}

static Values every_value(const Type *type) {
  size_t count = (size_t)(type->greatest - type->least + 1);
  Values values = {allocate(count, sizeof(Value)), count};
  for (size_t i = 0; i < count; ++i)
    values.items[i] = type->least + (Value)i;
  return values;
}

static Value bits_of_power(const Format *format, int exponent) {
  return (exponent + format->max_exponent) * power_of_two(format->precision - 1);
}

Values type_extremes(const Type *type) {
  enum { MOST = 80 };
  if (type->greatest - type->least < MOST)
    return every_value(type);
  Values values = {allocate(MOST, sizeof(Value)), 0};
  add_with_neighbours(&values, type, 1);
  const Format *format = type->format;
  if (format) {
    add_with_neighbours(&values, type, bits_of_power(format, 1 - format->max_exponent));
    add_with_neighbours(&values, type, bits_of_power(format, 0));
    add_with_neighbours(&values, type, bits_of_power(format, format->max_exponent + 1));
    add_both_signs(&values, type, type->greatest / 2);
  } else {
    add_with_neighbours(&values, type, power_of_two(type_bits(type) / 2));
    add_with_neighbours(&values, type, type->greatest / 2);
    add_with_neighbours(&values, type, type->greatest);
  }
  return values;
}

// A limit or a tie lies a power of two from another. Three times that is a tie that rounds up.
static void add_around(Values *values, const Type *type, Value power, int bits_below) {
  for (int bit = 0; bit < bits_below; ++bit)
    for (int multiple = -3; multiple <= 3; multiple += 2)
      add_with_neighbours(values, type, power + multiple * power_of_two(bit));
}

Values type_boundaries(const Type *type) {
  if (type->greatest - type->least <= UINT16_MAX)
    return every_value(type);
  // Beyond these exponents, doubles all convert alike.
  enum { LOWEST = -152, HIGHEST = 129, MOST = 1 << 19 };
  Values values = {allocate(MOST, sizeof(Value)), 0};
  const Format *format = type->format;
  if (format) {
    for (int exponent = -format->max_exponent; exponent <= format->max_exponent + 1; ++exponent)
      if ((exponent >= LOWEST && exponent <= HIGHEST) || abs(exponent) >= format->max_exponent - 1)
        add_around(&values, type, bits_of_power(format, exponent), format->precision - 1);
  } else {
    for (int exponent = 1; exponent <= type_bits(type); ++exponent)
      add_around(&values, type, power_of_two(exponent), exponent);
  }
  return values;
}

// Half of the integers are shortened, so that products and sums often fit.
Value type_random(const Type *type, Random *random) {
  Value value = type->least + random_bits(random) % (type->greatest - type->least + 1);
  int shift = random_int(random, -type_bits(type), type_bits(type) - 1);
  return type->format || shift < 0 ? value : value >> shift;
}
