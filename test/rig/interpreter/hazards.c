#include "rig/interpreter/hazards.h"

#include "rig/interpreter/operation.h"
#include "rig/interpreter/syntax.h"
#include "rig/support.h"

#include <string.h>

static bool is_transcendental(const Instruction *instruction) {
  return instruction->operation && instruction->operation->traits & TRANSCENDENTAL;
}

static bool overlap(const Operand *a, const Operand *b) {
  bool are_other_halves =
      a->field.size == 16 && b->field.size == 16 && a->field.shift != b->field.shift;
  return a->kind == VECTOR && b->kind == VECTOR && a->first < b->first + b->count &&
         b->first < a->first + a->count && !are_other_halves;
}

static void check_use(const Instruction *user, const Instruction *writer) {
  for (size_t i = 0; writer && i < user->source_count; ++i)
    if (overlap(&user->sources[i], &writer->result))
      instruction_fault(user, "there is no wait after '%s'", writer->text);
  if (user->partner)
    check_use(user->partner, writer);
}

// gfx940: another kind of vector instruction may not use the result at once.
static void check_forwarding(Wave *wave, const Instruction *instruction) {
  if (instruction->name[0] == 'v' && !is_transcendental(instruction))
    check_use(instruction, wave->late_results[0].writer);
  wave->late_results[0].writer = is_transcendental(instruction) ? instruction : NULL;
}

// Memory instructions wait for the vector unit, and s_waitcnt_depctr does if va_vdst is 0.
static bool waits_for_vector_unit(const Instruction *instruction) {
  if (instruction->name[0] != 's' || has_prefix(instruction->name, "scratch_"))
    return instruction->name[0] != 'v';
  return strcmp(instruction->name, "s_waitcnt_depctr") == 0 && !(instruction->first_word & 0xf000);
}

// gfx1100: the result is sure only after six vector instructions, or two transcendental ones.
static void check_late_use(Wave *wave, const Instruction *instruction) {
  LateResult *late = wave->late_results;
  if (waits_for_vector_unit(instruction))
    late[0] = late[1] = (LateResult){0};
  if (instruction->name[0] != 'v')
    return;
  for (size_t i = 0; i < COUNT(wave->late_results); ++i)
    if (late[i].writer && late[i].age++ < 6)
      check_use(instruction, late[i].writer);
  if (is_transcendental(instruction)) {
    late[1] = late[0];
    late[0] = (LateResult){instruction, 0};
  }
}

void check_hazards(Wave *wave, const Instruction *instruction) {
  if (wave->machine->gpu.has_forwarding_hazard)
    check_forwarding(wave, instruction);
  if (wave->machine->gpu.has_late_use_hazard)
    check_late_use(wave, instruction);
}
