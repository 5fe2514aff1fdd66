#include "rig/interpreter/code.h"

#include "rig/interpreter/syntax.h"
#include "rig/support.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

Code code_create(size_t size) { return (Code){allocate(size / 4, sizeof(CodeLine)), size}; }

void code_free(Code *code) {
  for (CodeLine *line = code->lines; line < code->lines + code->size / 4; ++line) {
    if (line->instruction)
      free(line->instruction->partner);
    free(line->instruction);
    free(line->text);
  }
  free(code->lines);
}

uint64_t code_add(Code *code, uint64_t address, const char *assembly, const char *encoding) {
  if (address >= code->size)
    die("an instruction lies outside its program: %s", assembly);
  size_t length = strlen(assembly);
  while (length > 0 && assembly[length - 1] == ' ')
    --length;
  CodeLine *line = &code->lines[address / 4];
  line->text = strndup(assembly, length);
  line->first_word = (uint32_t)strtoul(encoding, NULL, 16);
  line->size = 4 * (unsigned)((strspn(encoding, " 0123456789abcdefABCDEF") + 1) / 9);
  return address + line->size;
}

static Instruction *decode(const CodeLine *line, char *words, const Gpu *gpu) {
  Instruction *instruction = allocate(1, sizeof(Instruction));
  instruction->text = line->text;
  instruction->first_word = line->first_word;
  parse_instruction(instruction, words);
  if (!decode_control(instruction, gpu) && !decode_cross_lane(instruction, gpu) &&
      !decode_memory(instruction, gpu) && !decode_alu(instruction, gpu))
    instruction_fault(instruction, "unknown instruction");
  if (instruction->modifier_count > 0)
    instruction_fault(instruction, "unknown modifier %s", instruction->modifiers[0].name);
  return instruction;
}

const CodeLine *code_fetch(const Code *code, uint64_t address, const Gpu *gpu) {
  if (address >= code->size || !code->lines[address / 4].text)
    die("a jump leads to %#" PRIx64 ", where there is no instruction", address);
  CodeLine *line = &code->lines[address / 4];
  if (line->instruction)
    return line;
  char *words = strdup(line->text);
  char *second = strstr(words, "::");
  if (second)
    *second = '\0';
  line->instruction = decode(line, words, gpu);
  if (second)
    line->instruction->partner = decode(line, second + strlen("::"), gpu);
  free(words);
  return line;
}
