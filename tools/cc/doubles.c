#include "doubles.h"

#include "support.h"

#include <stdlib.h>
#include <string.h>

// Constant memory has 64 KiB. The pool takes at most 4, and nothing from a program that needs more
// than half.
enum { MAX_POOLED = 512, MAX_OWN_BYTES = 32 << 10, LITERAL_LENGTH = 18 };

static double constant_bytes(List lines) {
  double bytes = 0;
  for (size_t i = 0; i < lines.count; ++i) {
    const char *line = lines.items[i];
    if (strstr(line, ".const .align") && !strstr(line, ".param")) {
      const char *count = strchr(line, '[');
      bytes += (count ? strtod(count + 1, NULL) : 1) * (strstr(line, " .b8 ") ? 1 : 8);
    }
  }
  return bytes;
}

// The next operand of an instruction that is a double whose low word is not zero.
static const char *long_literal(const char *operands) {
  for (const char *found = operands; (found = strstr(found, ", 0d"));) {
    found += strlen(", ");
    if (strspn(found + 2, "0123456789ABCDEF") == LITERAL_LENGTH - 2 &&
        !starts_with(found + 10, "00000000"))
      return text_between(found, found + LITERAL_LENGTH);
  }
  return NULL;
}

static const char *with_loads(const char *line, List *pool) {
  char opcode[4];
  if (sscanf(line, "\t%3[a-z].", opcode) != 1 || !is_one_of(opcode, "add fma mov mul sub") ||
      !strstr(line, "64 \t%"))
    return line;
  const char *loads = "";
  const char *literal;
  for (int used = 0; used < 3 && pool->count < MAX_POOLED && (literal = long_literal(line));
       ++used) {
    size_t index = 0;
    while (index < pool->count && !equal(pool->items[index], literal))
      ++index;
    if (index == pool->count)
      add(pool, literal);
    loads = text("%s ld.const.f64 %%pooled%d, [__clc_doubles+%zu];", loads, used, 8 * index);
    line = replace_all(line, literal, text("%%pooled%d", used));
  }
  return *loads ? text("\t{ .reg .f64 %%pooled<3>;%s\n%s\n\t}", loads, line) : line;
}

const char *with_doubles_pooled(const char *ptx) {
  List lines = split_lines(ptx);
  size_t heading = 0;
  while (heading < lines.count && !starts_with(lines.items[heading], ".address_size "))
    ++heading;
  if (constant_bytes(lines) > MAX_OWN_BYTES)
    return ptx;
  List pool = {0};
  for (size_t i = heading; i < lines.count; ++i)
    lines.items[i] = with_loads(lines.items[i], &pool);
  if (pool.count)
    lines.items[heading] = text("%s\n.const .align 16 .f64 __clc_doubles[%zu] = {%s};",
                                lines.items[heading], pool.count, join(pool, ", "));
  return join(lines, "\n");
}
