#include "ir.h"

#include <string.h>

const char *ir_find(const char *position, const char *characters) {
  bool is_quoted = false;
  for (size_t depth = 0; *position && *position != '\n'; ++position) {
    if (!is_quoted && depth == 0 && strchr(characters, *position))
      break;
    if (*position == '"')
      is_quoted = !is_quoted;
    else if (!is_quoted && strchr("([{<", *position))
      ++depth;
    else if (!is_quoted && strchr(")]}>", *position) && depth-- == 0)
      break;
  }
  return position;
}

List ir_items(const char *bracket) {
  List items = {0};
  for (const char *end = bracket; *end && (end == bracket || *end == ',');) {
    const char *start = end + 1 + strspn(end + 1, " ");
    end = ir_find(start, ",");
    if (end > start)
      add(&items, text_between(start, end));
  }
  return items;
}

const char *ir_parameters(const char *line) { return ir_find(ir_find(line, "@"), "("); }

char *ir_function_name(const char *line) {
  const char *sign = ir_find(line, "@");
  const char *end = ir_find(sign, "( ,");
  return *sign == '@' && *end == '(' ? text_between(sign + 1, end) : NULL;
}

char *ir_type(const char *item) {
  const char *end = ir_find(item, " ");
  return text_between(item, starts_with(end, " addrspace(") ? ir_find(end + 1, " ") : end);
}

char *ir_return_type(const char *line) {
  const char *type = line;
  for (const char *end; *(end = ir_find(line, " ")) == ' ' && *line != '@'; line = end + 1)
    if (!starts_with(line, "addrspace("))
      type = line;
  return ir_type(type);
}

char *ir_opencl_type(const char *type, bool is_signed) {
  static const char *const names[][2] = {
      {"i1", "bool"}, {"i8", "char"}, {"i16", "short"}, {"i32", "int"}, {"i64", "long"}};
  const char *times = strstr(type, " x ");
  const char *components = times ? text_between(type + 1, times) : "";
  const char *element = times ? text_between(times + 3, strchrnul(times, '>')) : type;
  for (size_t i = 0; i < COUNT(names); ++i)
    if (equal(element, names[i][0]))
      return text("%s%s%s", is_signed ? "" : "u", names[i][1], components);
  return text("%s%s", element, components);
}

bool ir_is_call(const char *line) {
  const char *call = starts_with(line, "  ") ? strstr(line, " call ") : NULL;
  return call && call < ir_find(line, "@");
}

bool ir_defines_kernel(const char *line) {
  // The calling convention is spir_kernel, ptx_kernel or amdgpu_kernel.
  const char *convention = starts_with(line, "define ") ? strstr(line, "_kernel ") : NULL;
  return convention && convention < ir_find(line, "@%");
}

char *ir_insert(const char *line, const char *position, const char *addition) {
  return text("%.*s%s%s", (int)(position - line), line, addition, position);
}

char *ir_with_attribute(const char *call, const char *attribute) {
  return ir_insert(call, ir_find(ir_parameters(call), " ,"), text(" %s", attribute));
}
