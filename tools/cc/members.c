#include "members.h"

#include "ir.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST = 8 };

// An address in a struct, whose last index is the only variable one.
typedef struct {
  const char *name;
  const char *array; // the instruction, without that index
  const char *index;
  unsigned long length;
} Element;

static const char *definition_of(List module, const char *type) {
  const char *start = text("%s = type ", type);
  for (size_t i = 0; i < module.count && !starts_with(module.items[i], "define "); ++i)
    if (starts_with(module.items[i], start))
      return after(module.items[i], start);
  return type;
}

// The type that a constant index selects. It is empty for one that we do not take apart.
static const char *type_within(List module, const char *type, const char *index) {
  type = definition_of(module, type);
  if (*type == '[' && strstr(type, " x "))
    return text_between(strstr(type, " x ") + strlen(" x "), ir_find(type + 1, ""));
  List members = *type == '{' ? ir_items(type) : (List){0};
  unsigned long place = strtoul(strchrnul(index, ' '), NULL, 10);
  return place < members.count ? ir_type(members.items[place]) : "";
}

// The length is 0 unless the line takes such an address in a short array.
static Element element_at(List module, const char *line) {
  const char *sign = ir_find(line + 2, " ");
  const char *list = after(sign, " = getelementptr inbounds");
  List operands = list ? ir_items(strchrnul(list, '%') - 1) : (List){0};
  if (operands.count < 5 || !equal(operands.items[2], "i64 0"))
    return (Element){0};
  const char *type = operands.items[0];
  for (size_t i = 3; i < operands.count - 1; ++i)
    type = strchr(operands.items[i], '%') ? "" : type_within(module, type, operands.items[i]);
  unsigned long length = *type == '[' ? strtoul(type + 1, NULL, 10) : 0;
  return (Element){text_between(line + 2, sign), text_between(sign, strrchr(line, ',')),
                   operands.items[operands.count - 1], length <= LONGEST ? length : 0};
}

// A load or a store through the element's address, as one of each element. NULL for any other use.
static const char *as_selects(const Element *element, size_t number, const char *line) {
  const char *sign = ir_find(line + 2, " ");
  const char *loaded = after(sign, " = load");
  const char *list = loaded ? loaded : after(line, "  store");
  List operands = list ? ir_items(list) : (List){0};
  if (operands.count < 2 || starts_with(list, " volatile") || starts_with(list, " atomic") ||
      !equal(operands.items[1], text("ptr %s", element->name)))
    return NULL;
  const char *type = ir_type(operands.items[0]);
  const char *result = "undef";
  List steps = {0};
  for (unsigned long i = 0; i < element->length; ++i) {
    const char *stem = text("%%member%zu.%lu", number, i);
    const char *next = loaded && i + 1 == element->length ? text_between(line + 2, sign) : stem;
    ADD(&steps, text("  %s.at%s, i64 %lu", stem, element->array, i),
        text("  %s.old = load %s, ptr %s.at, align 1", stem, type, stem),
        text("  %s.is = icmp eq %s, %lu", stem, element->index, i));
    if (loaded)
      add(&steps,
          text("  %s = select i1 %s.is, %s %s.old, %s %s", next, stem, type, stem, type, result));
    else
      ADD(&steps,
          text("  %s = select i1 %s.is, %s, %s %s.old", stem, stem, operands.items[0], type, stem),
          text("  store %s %s, ptr %s.at, align 1", type, stem, stem));
    result = next;
  }
  return join(steps, "\n");
}

static bool mentions(const char *line, const char *value) {
  for (const char *at = line; (at = strstr(at, value)); ++at)
    if (strchr(",) ", at[strlen(value)]))
      return true;
  return false;
}

// These work on a copy of a function's lines, and fail if the struct must stay on the stack.
static bool select_elements(const Element *element, List lines, size_t definition) {
  for (size_t i = definition + 1; i < lines.count; ++i) {
    if (!mentions(lines.items[i], element->name))
      continue;
    lines.items[i] = strchr(lines.items[i], '\n') ? NULL : as_selects(element, i, lines.items[i]);
    if (!lines.items[i])
      return false;
  }
  return true;
}

static bool select_in_struct(const char *name, List module, List lines) {
  const char *as_base = text("ptr %s, ", name);
  for (size_t i = 0; i < lines.count; ++i) {
    const char *line = lines.items[i];
    if (strchr(line, '\n') || !mentions(line, name))
      continue;
    if (ir_is_call(line) && !strstr(line, " @llvm."))
      return false;
    const char *base = strstr(line, " = getelementptr ") ? strstr(line, as_base) : NULL;
    if (base && strchr(base + strlen(as_base), '%')) {
      Element element = element_at(module, line);
      if (!element.length || !select_elements(&element, lines, i))
        return false;
    }
  }
  return true;
}

static void select_in_function(List module, List function) {
  for (size_t i = 0; i < function.count; ++i) {
    const char *line = function.items[i];
    const char *sign = starts_with(line, "  %") ? ir_find(line + 2, " ") : "";
    if (!starts_with(sign, " = alloca %"))
      continue;
    List copy = {0};
    add_list(&copy, function);
    if (select_in_struct(text_between(line + 2, sign), module, copy))
      memcpy((void *)function.items, (const void *)copy.items, copy.count * sizeof(char *));
    free((void *)copy.items);
  }
}

const char *select_members(const char *ir) {
  List module = split_lines(ir);
  for (size_t i = 0, first = 0; i < module.count; ++i)
    if (starts_with(module.items[i], "define "))
      first = i;
    else if (equal(module.items[i], "}"))
      select_in_function(module, (List){module.items + first, i - first});
  return join(module, "\n");
}
