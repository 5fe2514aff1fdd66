#include "components.h"

#include "ir.h"

#include <stdlib.h>
#include <string.h>

// Each step takes one more component into account, and the last one has the instruction's name.
static const char *as_selects(size_t line, const char *name, List operands) {
  const char *vector = operands.items[0];
  const char *index = operands.items[operands.count - 1];
  const char *type = ir_type(vector);
  const char *element = text_between(strstr(type, " x ") + strlen(" x "), strrchr(type, '>'));
  bool is_insertion = operands.count == 3;
  unsigned long width = strtoul(type + 1, NULL, 10);
  const char *result = is_insertion ? vector : text("%s undef", element);
  List steps = {0};
  for (unsigned long i = 0; i < width; ++i) {
    const char *stem = text("%%component%zu.%lu", line, i);
    const char *next = i + 1 == width ? name : stem;
    ADD(&steps, text("  %s.old = extractelement %s, i32 %lu", stem, vector, i),
        text("  %s.is = icmp eq %s, %lu", stem, index, i));
    if (is_insertion)
      ADD(&steps,
          text("  %s.new = select i1 %s.is, %s, %s %s.old", stem, stem, operands.items[1], element,
               stem),
          text("  %s = insertelement %s, %s %s.new, i32 %lu", next, result, element, stem, i));
    else
      add(&steps, text("  %s = select i1 %s.is, %s %s.old, %s", next, stem, element, stem, result));
    result = text("%s %s", is_insertion ? type : element, next);
  }
  return join(steps, "\n");
}

const char *select_components(const char *ir) {
  List lines = split_lines(ir);
  for (size_t i = 0; i < lines.count; ++i) {
    const char *line = lines.items[i];
    const char *sign = starts_with(line, "  %") ? ir_find(line + 2, " ") : "";
    bool is_insertion = starts_with(sign, " = insertelement <");
    if (!is_insertion && !starts_with(sign, " = extractelement <"))
      continue;
    List operands = ir_items(strchr(sign, '<') - 1);
    operands.count = is_insertion ? 3 : 2;
    if (strchr(operands.items[operands.count - 1], '%'))
      lines.items[i] = as_selects(i, text_between(line + 2, sign), operands);
  }
  return join(lines, "\n");
}
