#include "interpreter/registers.h"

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

void read_lanes(const Wave *wave, const Operand *operand, uint64_t lanes,
                uint64_t bits[MAX_LANES]) {
  const Operand source = *operand;
  uint64_t uniform = read_whole(wave, &source, 0);
  uint64_t sign = (uint64_t)1 << (source.type.bits - 1);
  uint64_t kept = source.is_absolute ? ~sign : UINT64_MAX;
  uint64_t flipped = source.is_negated ? sign : 0;
  NumberType field = {source.extends_sign ? 'i' : 'u', source.field.size};
  FOR_EACH_LANE (lane, lanes) {
    uint64_t x = source.kind == VECTOR ? read_whole(wave, &source, lane) : uniform;
    if (field.bits)
      x = wrapped(field, x >> source.field.shift);
    bits[lane] = source.is_lane_mask ? x >> lane & 1 : wrapped(source.type, (x & kept) ^ flipped);
  }
}

void write_lanes(Wave *wave, const Operand *operand, uint64_t lanes,
                 const uint64_t bits[MAX_LANES]) {
  const Operand result = *operand;
  NumberType field = {result.extends_sign ? 'i' : 'u', result.field.size};
  uint64_t rest = result.keeps_rest ? ~(low_bits(field.bits) << result.field.shift) : 0;
  FOR_EACH_LANE (lane, lanes) {
    uint64_t x = bits[lane];
    if (field.bits)
      x = wrapped(field, x) << result.field.shift | (read_whole(wave, &result, lane) & rest);
    write_whole(wave, &result, lane, x);
  }
}

Operand lane_mask_operand(unsigned first, const Gpu *gpu) {
  return (Operand){
      .kind = SCALAR, .first = first, .count = gpu->wave_size / 32, .type = DOUBLE_WORD};
}
