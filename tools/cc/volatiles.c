#include "volatiles.h"

#include "ir.h"

#include <string.h>

// The line without its "volatile", if it loads or stores one of these integers.
static const char *as_plain(const char *line, size_t number, List addresses) {
  const char *sign = ir_find(line + 2, " ");
  const char *loaded = after(sign, " = load volatile");
  const char *list = loaded ? loaded : after(line, "  store volatile");
  List operands = list ? ir_items(list) : (List){0};
  if (operands.count < 2 || !contains(addresses, operands.items[1]))
    return line;
  if (!loaded)
    return text("  store%s", list);
  const char *type = operands.items[0];
  if (!is_one_of(type, "i32 i64"))
    return line;
  return text(
      "  %%volatile%zu = load%s\n%s = call %s asm sideeffect \"\", \"=%s,0\"(%s %%volatile%zu)",
      number, list, text_between(line, sign), type, equal(type, "i32") ? "r" : "l", type, number);
}

const char *hide_volatile_integers(const char *ir) {
  List lines = split_lines(ir);
  List addresses = {0}; // of this function's private integers
  for (size_t i = 0; i < lines.count; ++i) {
    const char *line = lines.items[i];
    const char *sign = starts_with(line, "  %") ? ir_find(line + 2, " ") : "";
    if (starts_with(line, "define "))
      addresses = (List){0};
    else if (starts_with(sign, " = alloca i32,") || starts_with(sign, " = alloca i64,"))
      add(&addresses, text("ptr %s", text_between(line + 2, sign)));
    else if (starts_with(line, "  ") && strstr(line, " volatile "))
      lines.items[i] = as_plain(line, i, addresses);
  }
  return join(lines, "\n");
}
