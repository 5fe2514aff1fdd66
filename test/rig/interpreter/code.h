// A program's instructions, by address. Each is decoded when it first runs.
#pragma once

#include "rig/interpreter/instruction.h"

typedef struct {
  char *text;
  uint32_t first_word;
  unsigned size;
  Instruction *instruction;
} CodeLine;

typedef struct {
  CodeLine *lines; // one for each word
  size_t size;     // in bytes
} Code;

Code code_create(size_t size);
void code_free(Code *code);

// Adds an instruction, whose encoding is a list of hexadecimal words. Returns the next address.
uint64_t code_add(Code *code, uint64_t address, const char *assembly, const char *encoding);

// Ends the program unless there is an instruction, and all of it is understood.
const CodeLine *code_fetch(const Code *code, uint64_t address, const Gpu *gpu);
