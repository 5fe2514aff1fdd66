#include "format.h"

#include "ir.h"

#include <stdlib.h>
#include <string.h>

// SPIR-V takes a string's address in an instruction of its own.
static const char *global_named_by(List ir, size_t line, const char *argument) {
  const char *value = ir_find(argument, "@%");
  if (*value != '%')
    return value;
  const char *definition = text("  %s = ", value);
  for (; line > 0 && !starts_with(ir.items[line - 1], "define "); --line) {
    const char *operation = after(ir.items[line - 1], definition);
    if (!operation)
      continue;
    const char *global = ir_find(operation, "@");
    const char *end = ir_find(global, " ,");
    bool is_start = starts_with(operation, "bitcast ") ||
                    (starts_with(operation, "getelementptr ") &&
                     (equal(end, ", i32 0, i32 0") || equal(end, ", i64 0, i64 0")));
    return is_start ? text_between(global, end) : "";
  }
  return "";
}

const char *literal_argument(List ir, size_t line, const char *argument) {
  const char *global = global_named_by(ir, line, argument);
  const char *definition = text("%s = ", global);
  for (size_t i = 0; *global && i < ir.count && !starts_with(ir.items[i], "define "); ++i) {
    const char *type = after(ir.items[i], definition) ? strstr(ir.items[i], " constant [") : NULL;
    const char *value = type ? strstr(type, " x i8] ") : NULL;
    if (!value)
      continue;
    if (starts_with(value, " x i8] zeroinitializer"))
      return "";
    const char *start = after(value, " x i8] c\"");
    const char *end = start;
    while (end && *end != '"' && !starts_with(end, "\\00"))
      end += starts_with(end, "\\\\") ? 2 : 1;
    return start ? text_between(start, end) : NULL;
  }
  return NULL;
}

const char *array_of(const char *literal, size_t multiple) {
  size_t size = 0;
  for (const char *c = literal; *c; ++size)
    c += starts_with(c, "\\\\") ? 2 : *c == '\\' ? 3 : 1;
  do
    literal = text("%s\\00", literal);
  while (++size % multiple);
  return text("[%zu x i8] c\"%s\"", size, literal);
}

static const char *take_span(const char **position, const char *characters) {
  const char *start = *position;
  *position += strspn(start, characters);
  return text_between(start, *position);
}

Conversion next_conversion(const char **format) {
  const char *sign = strchrnul(*format, '%');
  while (starts_with(sign, "%%"))
    sign = strchrnul(sign + 2, '%');
  Conversion conversion = {text_between(*format, sign), "", 0, ""};
  *format = sign;
  if (!*sign)
    return conversion;

  ++*format;
  take_span(format, "-+ #0");
  take_span(format, "0123456789");
  if (**format == '.') {
    ++*format;
    take_span(format, "0123456789");
  }
  conversion.field = text_between(sign + 1, *format);
  if (**format == 'v') {
    ++*format;
    const char *components = take_span(format, "0123456789");
    conversion.components =
        is_one_of(components, "2 3 4 8 16") ? (int)strtol(components, NULL, 10) : -1;
  }
  conversion.length = take_span(format, "hlzt");
  conversion.specifier = **format ? *(*format)++ : '?';
  return conversion;
}
