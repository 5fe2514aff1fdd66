// Moves between lanes, and between registers that are chosen as the program runs.
#include "rig/interpreter/registers.h"
#include "rig/interpreter/syntax.h"
#include "rig/support.h"

static uint64_t chosen_lane(const Wave *wave, const Instruction *instruction) {
  return read_whole(wave, &instruction->operands[2], 0) % wave->machine->gpu.wave_size;
}

static void read_lane(Wave *wave, const Instruction *instruction) {
  const Operand *operands = instruction->operands;
  write_whole(wave, operands, 0, read_whole(wave, operands + 1, chosen_lane(wave, instruction)));
}

static void write_lane(Wave *wave, const Instruction *instruction) {
  const Operand *operands = instruction->operands;
  write_whole(wave, operands, chosen_lane(wave, instruction), read_whole(wave, operands + 1, 0));
}

static void read_first_lane(Wave *wave, const Instruction *instruction) {
  uint64_t lanes = lanes_in(wave, EXEC);
  uint64_t first = lanes ? (uint64_t)__builtin_ctzll(lanes) : 0;
  write_whole(wave, instruction->operands, 0, read_whole(wave, &instruction->operands[1], first));
}

// An inactive source gives 0. From gfx10 on, a lane reaches only its own 32.
static void permute(Wave *wave, const Instruction *instruction) {
  const Operand *operands = instruction->operands;
  uint64_t reach = wave->machine->gpu.generation >= 10 ? 32 : 64;
  uint64_t lanes = lanes_in(wave, EXEC);
  uint64_t results[MAX_LANES];
  FOR_EACH_LANE (lane, lanes) {
    uint64_t address = read_whole(wave, operands + 1, lane) + (uint64_t)instruction->access.offset;
    uint64_t source = lane - lane % reach + address / 4 % reach;
    results[lane] = lanes >> source & 1 ? read_whole(wave, operands + 2, source) : 0;
  }
  write_lanes(wave, operands, lanes, results);
}

static void swap(Wave *wave, const Instruction *instruction) {
  Operand first = instruction->operands[0];
  Operand second = instruction->operands[1];
  uint64_t lanes = lanes_in(wave, EXEC);
  uint64_t firsts[MAX_LANES];
  uint64_t seconds[MAX_LANES];
  first.keeps_rest = second.keeps_rest = true;
  read_lanes(wave, &first, lanes, firsts);
  read_lanes(wave, &second, lanes, seconds);
  write_lanes(wave, &first, lanes, seconds);
  write_lanes(wave, &second, lanes, firsts);
}

// M0 is added to the number of the source's register, or of the destination's.
static void move_relative(Wave *wave, const Instruction *instruction) {
  Operand operands[] = {instruction->operands[0], instruction->operands[1]};
  Operand *indexed = &operands[is_listed(instruction->stem, "movrels")];
  indexed->first += wave->scalars[M0];
  if (indexed->first >= FIRST_ACCUMULATOR)
    instruction_fault(instruction, "there is no such register");
  FOR_EACH_LANE (lane, lanes_in(wave, EXEC))
    write_whole(wave, operands, lane, read_whole(wave, operands + 1, lane));
}

bool decode_cross_lane(Instruction *instruction, const Gpu *gpu) {
  static const struct {
    const char *names;
    Execute *execute;
  } moves[] = {{"v_readlane_b32", read_lane},
               {"v_writelane_b32", write_lane},
               {"v_readfirstlane_b32", read_first_lane},
               {"ds_bpermute_b32", permute},
               {"v_swap_b32 v_swap_b16", swap},
               {"v_movrels_b32 v_movreld_b32", move_relative}};
  (void)gpu;
  for (size_t i = 0; i < COUNT(moves); ++i)
    if (is_listed(instruction->name, moves[i].names)) {
      instruction->execute = moves[i].execute;
      instruction->access.offset = take_number(instruction, "offset");
      return true;
    }
  return false;
}
