#include "rig/interpreter/registers.h"

static uint64_t constant_bits(const Operand *operand) {
  NumberType type = operand->type;
  if (operand->kind == REAL_CONSTANT) {
    bool is_half = type.kind == 'f' && type.bits == 16;
    return real_to_bits((NumberType){'f', type.bits == 64 || is_half ? type.bits : 32},
                        operand->real);
  }
  if (operand->kind != LITERAL || type.bits < 64)
    return operand->integer;
  // A literal is the upper half of a double, and the lower half of an integer.
  return type.kind == 'f' ? operand->integer << 32
                          : wrapped((NumberType){type.kind, 32}, operand->integer);
}

uint64_t read_whole(const Wave *wave, const Operand *operand, uint64_t lane) {
  unsigned first = operand->first;
  switch (operand->kind) {
  case VECTOR:
    return wave->vectors[first][lane] |
           (operand->count > 1 ? (uint64_t)wave->vectors[first + 1][lane] << 32 : 0);
  case SCALAR:
    return wave->scalars[first] |
           (operand->count > 1 ? (uint64_t)wave->scalars[first + 1] << 32 : 0);
  case CONDITION:
    return wave->scc;
  default:
    return constant_bits(operand);
  }
}

void write_whole(Wave *wave, const Operand *operand, uint64_t lane, uint64_t bits) {
  for (unsigned i = 0; i < operand->count && i < 2; ++i) {
    uint32_t *word = operand->kind == VECTOR ? &wave->vectors[operand->first + i][lane]
                                             : &wave->scalars[operand->first + i];
    *word = (uint32_t)(bits >> 32 * i);
  }
}

// One pass for each thing that the operand asks for, since most ask for none.
void read_lanes(const Wave *wave, const Operand *operand, uint64_t lanes,
                uint64_t bits[MAX_LANES]) {
  const Operand source = *operand;
  size_t count = lanes ? MAX_LANES - (size_t)__builtin_clzll(lanes) : 0;
  const uint32_t (*vectors)[MAX_LANES] = wave->vectors + source.first;
  uint64_t uniform = read_whole(wave, &source, 0);
  for (size_t lane = 0; lane < count; ++lane)
    bits[lane] = source.kind == VECTOR ? vectors[0][lane] : uniform;
  for (size_t lane = 0; source.kind == VECTOR && source.count > 1 && lane < count; ++lane)
    bits[lane] |= (uint64_t)vectors[1][lane] << 32;
  for (size_t lane = 0; source.is_lane_mask && lane < count; ++lane)
    bits[lane] = uniform >> lane & 1;
  NumberType field = {source.extends_sign ? 'i' : 'u', source.field.size};
  for (size_t lane = 0; field.bits && lane < count; ++lane)
    bits[lane] = wrapped(field, bits[lane] >> source.field.shift);
  uint64_t sign = (uint64_t)1 << (source.type.bits - 1);
  uint64_t kept = low_bits(source.type.bits - source.is_absolute);
  for (size_t lane = 0; lane < count; ++lane)
    bits[lane] = (bits[lane] & kept) ^ (source.is_negated ? sign : 0);
  for (size_t lane = 0; source.type.kind == 'i' && lane < count; ++lane)
    bits[lane] = sign_extended(bits[lane], source.type.bits);
}

void write_lanes(Wave *wave, const Operand *operand, uint64_t lanes,
                 const uint64_t bits[MAX_LANES]) {
  const Operand result = *operand;
  uint32_t (*vectors)[MAX_LANES] = wave->vectors + result.first;
  if (result.kind != VECTOR) {
    write_whole(wave, &result, 0, bits[0]);
  } else if (result.field.size) {
    NumberType field = {result.extends_sign ? 'i' : 'u', result.field.size};
    uint64_t rest = result.keeps_rest ? ~(low_bits(field.bits) << result.field.shift) : 0;
    FOR_EACH_LANE (lane, lanes)
      vectors[0][lane] =
          (uint32_t)(wrapped(field, bits[lane]) << result.field.shift | (vectors[0][lane] & rest));
  } else {
    for (unsigned word = 0; word < result.count; ++word)
      FOR_EACH_LANE (lane, lanes)
        vectors[word][lane] = (uint32_t)(bits[lane] >> 32 * word);
  }
}

Operand lane_mask_operand(unsigned first, const Gpu *gpu) {
  return (Operand){
      .kind = SCALAR, .first = first, .count = gpu->wave_size / 32, .type = DOUBLE_WORD};
}
