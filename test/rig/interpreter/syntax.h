// Reads an instruction as LLVM's disassembler prints it.
#pragma once

#include "rig/interpreter/instruction.h"

// Fills in the name, the operands and the modifiers. The last point into text, which is cut up.
void parse_instruction(Instruction *instruction, char *text);

// Removes a modifier, and returns its value, which may be empty. NULL means that it is absent.
const char *take_modifier(Instruction *instruction, const char *name);
int64_t take_number(Instruction *instruction, const char *name);

// A list like op_sel:[1,0,0], with the first entry as the lowest bit.
unsigned take_bits(Instruction *instruction, const char *name, unsigned otherwise);

// A selection like src0_sel:BYTE_1.
Field take_field(Instruction *instruction, const char *name);

bool has_prefix(const char *string, const char *prefix);

// Whether a list of words, with spaces between them, has this one.
bool is_listed(const char *word, const char *list);

// Removes the first occurrence of part, and returns whether there was one.
bool cut_out(char *string, const char *part);
