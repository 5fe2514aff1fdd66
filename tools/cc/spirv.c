#include "spirv.h"

#include "system.h"

#include <byteswap.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// The specification's numbers.
enum { MAGIC = 0x07230203, HEADER_WORDS = 5, SPEC_ID = 1, PHYSICAL_64 = 2, OPENCL_MEMORY = 2 };
enum {
  OP_MEMORY_MODEL = 14,
  OP_TYPE_INT = 21,
  OP_TYPE_FLOAT = 22,
  OP_SPEC_CONSTANT_TRUE = 48,
  OP_SPEC_CONSTANT_FALSE = 49,
  OP_SPEC_CONSTANT = 50,
  OP_DECORATE = 71
};

typedef struct {
  uint32_t *first, *end;
} Instructions;

static uint32_t opcode(const uint32_t *instruction) { return *instruction & 0xffff; }
static uint32_t length(const uint32_t *instruction) { return *instruction >> 16; }

bool is_spirv(Bytes contents) {
  const uint32_t *words = (const uint32_t *)contents.data;
  return contents.size >= 4 && (*words == MAGIC || *words == bswap_32(MAGIC));
}

// Puts the words in this machine's order, and fails unless they are a module that a GPU can run.
static Instructions instructions_of(const char *path, Bytes contents) {
  if (!is_spirv(contents))
    fail(BAD_PROGRAM, "%s is not SPIR-V", path);
  uint32_t *words = (uint32_t *)contents.data;
  size_t count = contents.size / 4;
  for (size_t i = *words == MAGIC ? 0 : count; i-- > 0;)
    words[i] = bswap_32(words[i]);

  const uint32_t *model = NULL;
  size_t next = HEADER_WORDS;
  for (; next < count && length(words + next); next += length(words + next))
    if (words[next] == (3 << 16 | OP_MEMORY_MODEL))
      model = words + next;
  if (next != count || contents.size % 4 || !model)
    fail(BAD_PROGRAM, "%s is damaged or cut short", path);
  if (model[2] != OPENCL_MEMORY)
    fail(BAD_PROGRAM, "%s is SPIR-V for graphics, and not for OpenCL", path);
  if (model[1] != PHYSICAL_64)
    fail(BAD_PROGRAM, "%s does not have 64-bit addresses; compile it for spirv64", path);
  return (Instructions){words + HEADER_WORDS, words + count};
}

typedef struct {
  uint32_t id;
  uint32_t size;
  uint32_t *definition;
} Constant;

// The constant that an instruction gives an id to. Its size is 0 if there is none.
static Constant decorated_constant(Instructions all, const uint32_t *decoration) {
  if (*decoration != (4 << 16 | OP_DECORATE) || decoration[2] != SPEC_ID)
    return (Constant){0};
  Constant constant = {decoration[3]};
  for (uint32_t *i = all.first; i < all.end && !constant.definition; i += length(i))
    if (opcode(i) >= OP_SPEC_CONSTANT_TRUE && opcode(i) <= OP_SPEC_CONSTANT && length(i) >= 3 &&
        i[2] == decoration[1])
      constant.definition = i;
  if (!constant.definition)
    return constant;
  constant.size = opcode(constant.definition) != OP_SPEC_CONSTANT;
  for (const uint32_t *i = all.first; i < constant.definition; i += length(i))
    if ((opcode(i) == OP_TYPE_INT || opcode(i) == OP_TYPE_FLOAT) && length(i) >= 3 &&
        i[1] == constant.definition[1] && i[2] / 8 <= 4 * (length(constant.definition) - 3))
      constant.size = i[2] / 8;
  return constant;
}

char *list_spec_constants(const char *path) {
  Instructions all = instructions_of(path, read_file(path));
  List lines = {0};
  for (const uint32_t *i = all.first; i < all.end; i += length(i)) {
    Constant constant = decorated_constant(all, i);
    const char *line = text("%u %u\n", constant.id, constant.size);
    if (constant.size && !contains(lines, line))
      add(&lines, line);
  }
  return join(lines, "");
}

static void set_constant(Constant constant, const char *digits) {
  if (strlen(digits) != 2 * constant.size || digits[strspn(digits, "0123456789abcdefABCDEF")])
    fail(BAD_USAGE, "the constant %u takes %u hexadecimal digits, not '%s'", constant.id,
         2 * constant.size, digits);
  if (opcode(constant.definition) != OP_SPEC_CONSTANT) {
    *constant.definition &= ~0xffffu;
    *constant.definition |= equal(digits, "00") ? OP_SPEC_CONSTANT_FALSE : OP_SPEC_CONSTANT_TRUE;
    return;
  }
  uint32_t *value = constant.definition + 3;
  memset(value, 0, 4 * (length(constant.definition) - 3));
  for (size_t i = 0; i < constant.size; ++i)
    value[i / 4] |= (uint32_t)strtoul(text("%.2s", digits + 2 * i), NULL, 16) << i % 4 * 8;
}

static void specialize(const char *path, Instructions all, const char *setting) {
  bool is_found = false;
  for (const uint32_t *i = all.first; i < all.end; i += length(i)) {
    Constant constant = decorated_constant(all, i);
    const char *digits = constant.size ? after(setting, text("%u=", constant.id)) : NULL;
    if (digits) {
      set_constant(constant, digits);
      is_found = true;
    }
  }
  if (!is_found)
    fail(BAD_USAGE, "%s has no constant for --spec-constant %s", path, setting);
}

Bytes translate_spirv(const char *path, Bytes contents, List settings) {
  Instructions all = instructions_of(path, contents);
  for (size_t i = 0; i < settings.count; ++i)
    specialize(path, all, settings.items[i]);
  List flags = {0};
  ADD(&flags, "-r", "--spirv-target-env=CL2.0", "--spirv-gen-kernel-arg-name-md",
      memory_file(contents), "-o", "-");
  return run_tool(LLVM_SPIRV, flags, (Bytes){0}, BAD_PROGRAM);
}
