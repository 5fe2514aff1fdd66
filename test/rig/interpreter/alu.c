#include "rig/interpreter/alu.h"

#include "rig/interpreter/registers.h"
#include "rig/interpreter/syntax.h"

#include <math.h>

static const Operation *find_in(const Operation *table, const char *stem) {
  while (table->stems && !is_listed(stem, table->stems))
    ++table;
  return table->stems ? table : NULL;
}

const Operation *find_operation(const char *stem, bool is_real) {
  if (!is_real)
    return find_in(integer_operations, stem);
  const Operation *operation = find_in(real_operations, stem);
  operation = operation ? operation : find_in(approximate_operations, stem);
  return operation ? operation : find_in(division_operations, stem);
}

static bool flushes(const Work *work, unsigned traits, NumberType type, bool is_result) {
  if (type.kind != 'f' || (traits & KEEPS_INPUTS && !is_result))
    return false;
  if (traits & CHOOSES && work->wave->machine->gpu.generation == 8)
    return false;
  if (type.bits == work->type.bits &&
      (traits & ALWAYS_FLUSHES || (traits & TRANSCENDENTAL && type.bits == 32)))
    return true;
  unsigned keeps = type.bits == 32 ? KEEPS_FLOAT_INPUTS : KEEPS_OTHER_INPUTS;
  return !(work->wave->mode & keeps << is_result);
}

// The output modifiers act on the rounded result. Scaling loses the sign of zero, and clamping
// turns NaN into 0.
static double modified(const Instruction *instruction, double x) {
  if (instruction->scale != 0)
    x = real_rounded(instruction->result.type, x) * instruction->scale + 0.0;
  return !instruction->clamps ? x : x > 0 ? fmin(x, 1) : 0;
}

static void compute_reals(Work *work, const Instruction *instruction) {
  unsigned traits = instruction->operation->traits;
  for (size_t i = 0; i < instruction->source_count; ++i) {
    NumberType type = instruction->sources[i].type;
    bool is_flushed = flushes(work, traits, type, false);
    FOR_EACH_LANE (lane, work->lanes) {
      uint64_t bits = work->integers[i][lane];
      work->reals[i][lane] = real_from_bits(type, is_flushed ? flushed_bits(type, bits) : bits);
    }
  }
  instruction->operation->apply(work);
  NumberType type = instruction->result.type;
  bool is_flushed = flushes(work, traits, type, true);
  FOR_EACH_LANE (lane, traits & COMPARES ? 0 : work->lanes) {
    double x = work->real_results[lane];
    uint64_t bits = real_to_bits(type, type.kind == 'f' ? modified(instruction, x) : x);
    work->results[lane] = is_flushed ? flushed_bits(type, bits) : bits;
  }
}

void compute(Work *work, const Instruction *instruction) {
  work->type = instruction->last_type;
  work->flags = 0;
  if (instruction->first_type.kind == 'f' || instruction->last_type.kind == 'f') {
    compute_reals(work, instruction);
    return;
  }
  instruction->operation->apply(work);
  FOR_EACH_LANE (lane, instruction->clamps ? work->lanes : 0)
    work->results[lane] = saturated(instruction->result.type, (int64_t)work->results[lane]);
}

static void shift_rows(Work *work, RowShift how) {
  uint64_t active = work->lanes;
  uint64_t *values = work->integers[0];
  for (unsigned lane = MAX_LANES; lane-- > 0;) {
    bool has_source = lane % 16 >= how.shift && active >> (lane - how.shift) & 1;
    values[lane] = has_source ? values[lane - how.shift] : 0;
    if (!(how.rows >> lane / 16 & 1) || (!has_source && !how.reads_zero))
      work->lanes &= ~((uint64_t)1 << lane);
  }
}

static void begin(Work *work, const Wave *wave, const Instruction *instruction) {
  work->wave = wave;
  work->lanes = instruction->is_scalar ? 1 : lanes_in(wave, EXEC);
  for (size_t i = 0; i < instruction->source_count; ++i)
    read_lanes(wave, &instruction->sources[i], work->lanes, work->integers[i]);
  if (instruction->row_shift.rows)
    shift_rows(work, instruction->row_shift);
  compute(work, instruction);
  // The manuals promise no carry for a lane that DPP leaves out, so it gets the harmful one.
  if (instruction->row_shift.rows)
    work->flags |= lanes_in(wave, EXEC) & ~work->lanes;
}

static void finish(const Work *work, Wave *wave, const Instruction *instruction) {
  unsigned traits = instruction->operation->traits;
  write_lanes(wave, &instruction->result, work->lanes, work->results);
  write_whole(wave, &instruction->flags, 0, work->flags);
  if (instruction->flags_go_to_exec) {
    Operand exec = lane_mask_operand(EXEC, &wave->machine->gpu);
    write_whole(wave, &exec, 0, work->flags);
  }
  if (instruction->is_scalar && traits & (WRITES_FLAGS | SETS_SCC | COMPARES))
    wave->scc = work->flags;
  if (instruction->is_scalar && traits & TESTS_RESULT)
    wave->scc = wrapped(instruction->result.type, work->results[0]);
}

// On gfx9, a mode adds M0 to the numbers of vector registers. It has a bit for each of the three
// sources, and then one for the result.
static Instruction indexed(const Wave *wave, Instruction instruction) {
  for (unsigned i = 0; i <= MAX_SOURCES; ++i) {
    Operand *operand = i < MAX_SOURCES ? &instruction.sources[i] : &instruction.result;
    if (wave->indexed_operands >> i & 1 && operand->kind == VECTOR)
      operand->first += (uint8_t)wave->scalars[M0];
    if (operand->first + operand->count > VECTOR_REGISTERS)
      instruction_fault(&instruction, "there is no such register");
  }
  return instruction;
}

// Partners both read before either writes.
void execute_alu(Wave *wave, const Instruction *instruction) {
  static Work work;
  static Work partners_work;
  Instruction moved;
  if (wave->indexed_operands) {
    moved = indexed(wave, *instruction);
    instruction = &moved;
  }
  begin(&work, wave, instruction);
  if (instruction->partner) {
    begin(&partners_work, wave, instruction->partner);
    finish(&partners_work, wave, instruction->partner);
  }
  finish(&work, wave, instruction);
}
