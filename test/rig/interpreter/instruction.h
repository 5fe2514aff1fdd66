// One instruction: what its text says, and what decoding makes of that.
#pragma once

#include "rig/interpreter/machine.h"

typedef enum {
  NOTHING, // off and null, which read as 0
  SCALAR,
  VECTOR,
  CONDITION, // SCC
  INTEGER_CONSTANT,
  REAL_CONSTANT,
  LITERAL, // 32 bits after the instruction
} OperandKind;

// A part of a register. A size of 0 means the whole.
typedef struct {
  unsigned shift, size;
} Field;

typedef struct {
  OperandKind kind;
  unsigned first, count; // registers
  uint64_t integer;
  double real;
  bool is_negated, is_absolute;
  Field field;
  bool extends_sign; // of the field
  bool keeps_rest;   // of the register, when the field is written
  bool is_lane_mask; // each lane reads its own bit
  NumberType type;
} Operand;

// Such as clamp, or offset:16.
typedef struct {
  const char *name;
  const char *value;
} Modifier;

typedef enum { GLOBAL_SPACE, LOCAL_SPACE, PRIVATE_SPACE, FLAT_SPACE } AddressSpace;

// What an instruction moves to or from memory.
typedef struct {
  AddressSpace space;
  Operand base; // the same for all lanes
  int64_t offset;
  unsigned size;
} Access;

// DPP: the first source comes from another lane of the same row of 16.
typedef struct {
  unsigned rows; // a bit for each row that is written; 0 for an instruction without DPP
  unsigned shift;
  bool reads_zero; // where the source is inactive or outside the row; otherwise nothing is written
} RowShift;

typedef struct Operation Operation;
typedef void Execute(Wave *wave, const Instruction *instruction);

enum { MAX_OPERANDS = 6, MAX_MODIFIERS = 8, MAX_SOURCES = 3 };

struct Instruction {
  const char *text;
  uint32_t first_word; // of the encoding

  // v_cvt_f32_u32_e32 has the name v_cvt_f32_u32, the stem cvt, and the types f32 and u32.
  char name[48];
  char stem[48];
  NumberType first_type, last_type;
  Operand operands[MAX_OPERANDS];
  size_t operand_count;
  Modifier modifiers[MAX_MODIFIERS]; // those that decoding has not yet taken
  size_t modifier_count;

  Execute *execute;
  const Operation *operation;
  bool is_scalar;
  Operand result;
  Operand flags; // takes a bit from each lane: a comparison's, or a carry
  bool flags_go_to_exec;
  Operand sources[MAX_SOURCES];
  size_t source_count;
  bool clamps;
  double scale;
  Access access;
  RowShift row_shift;
  // Runs at the same time: the other half of a packed instruction, or of a dual one.
  Instruction *partner;
};

// Ends the program, and names the instruction.
_Noreturn void instruction_fault(const Instruction *instruction, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// Each of these decodes the instructions of one unit. It returns false for any other.
bool decode_control(Instruction *instruction, const Gpu *gpu);
bool decode_cross_lane(Instruction *instruction, const Gpu *gpu);
bool decode_memory(Instruction *instruction, const Gpu *gpu);
bool decode_alu(Instruction *instruction, const Gpu *gpu);
