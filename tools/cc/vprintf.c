#include "vprintf.h"

#include "format.h"
#include "ir.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_VALUES = 32, WIDEST_FIELD = 99 };

// A call of vprintf, in the making. Each value is aligned to its size.
typedef struct {
  List format;
  List body;
  size_t count;
  size_t size;
} Call;

static const char *emit(Call *call, const char *instruction) {
  const char *name = text("%%value%zu", call->body.count);
  add(&call->body, text("  %s = %s", name, instruction));
  return name;
}

static void pass(Call *call, const char *type, const char *value) {
  size_t size = equal(type, "i32") ? 4 : 8;
  size_t offset = (call->size + size - 1) / size * size;
  const char *place = emit(call, text("getelementptr i8, ptr %%packed, i32 %zu", offset));
  add(&call->body, text("  store %s %s, ptr %s", type, value, place));
  call->size = offset + size;
  ++call->count;
}

static int bits_of(const char *type) {
  return type[0] == 'i' ? (int)strtol(type + 1, NULL, 10) : 0;
}

static const char *resized(Call *call, const char *value, int from, int to, bool is_signed) {
  const char *cast = to < from ? "trunc" : is_signed ? "sext" : "zext";
  return from == to ? value : emit(call, text("%s i%d %s to i%d", cast, from, value, to));
}

// Each of the next functions returns vprintf's length and specifier, or NULL if the value or the
// conversion is not of its kind.
static const char *pass_integer(Call *call, Conversion c, const char *type, const char *value) {
  static const struct {
    const char *length;
    int bits;
  } lengths[] = {{"hh", 8}, {"h", 16}, {"", 32}, {"hl", 32}, {"l", 64}, {"z", 64}, {"t", 64}};
  bool is_valid = c.components ? !is_one_of(c.length, "z t") : !equal(c.length, "hl");
  bool is_signed = strchr("di", c.specifier);
  for (size_t i = 0; is_valid && bits_of(type) && i < COUNT(lengths); ++i)
    if (equal(c.length, lengths[i].length)) {
      int bits = lengths[i].bits;
      value = resized(call, value, bits_of(type), bits, is_signed);
      value = resized(call, value, bits, bits == 64 ? 64 : 32, is_signed);
      pass(call, bits == 64 ? "i64" : "i32", value);
      return text("%s%c", bits == 64 ? "ll" : "", c.specifier);
    }
  return NULL;
}

static const char *pass_float(Call *call, Conversion c, const char *type, const char *value) {
  bool is_valid = !*c.length || is_one_of(c.length, c.components ? "h hl l" : "l");
  if (!is_valid || !is_one_of(type, "half float double"))
    return NULL;
  pass(call, "double",
       equal(type, "double") ? value : emit(call, text("fpext %s %s to double", type, value)));
  return text("%c", c.specifier);
}

static const char *pass_other(Call *call, Conversion c, const char *type, const char *value) {
  if (c.components || *c.length)
    return NULL;
  if (c.specifier == 's' && equal(type, "ptr addrspace(4)")) {
    pass(call, "ptr", emit(call, text("addrspacecast %s %s to ptr", type, value)));
    return "s";
  }
  // As a string, so that a NUL is left out.
  if (c.specifier == 'c' && !*c.field && bits_of(type)) {
    const char *string = emit(call, "alloca i16");
    value = resized(call, resized(call, value, bits_of(type), 8, false), 8, 16, false);
    add(&call->body, text("  store i16 %s, ptr %s", value, string));
    pass(call, "ptr", string);
    return "s";
  }
  if (c.specifier == 'p' && !*c.field && starts_with(type, "ptr")) {
    pass(call, "i64", emit(call, text("ptrtoint %s %s to i64", type, value)));
    return "llx";
  }
  return NULL;
}

static bool pass_scalar(Call *call, Conversion c, const char *type, const char *value) {
  const char *ending = strchr("diuoxX", c.specifier)    ? pass_integer(call, c, type, value)
                       : strchr("feEgGaA", c.specifier) ? pass_float(call, c, type, value)
                                                        : pass_other(call, c, type, value);
  if (ending)
    add(&call->format, text("%s%%%s%s", c.specifier == 'p' ? "0x" : "", c.field, ending));
  return ending;
}

static bool pass_argument(Call *call, Conversion c, const char *type, const char *value) {
  if (!c.components)
    return pass_scalar(call, c, type, value);
  const char *element = after(type, text("<%d x ", c.components));
  for (int component = 0; element && component < c.components; ++component) {
    add(&call->format, component ? "," : "");
    if (!pass_scalar(call, c, text_between(element, strchrnul(element, '>')),
                     emit(call, text("extractelement %s %s, i32 %d", type, value, component))))
      return false;
  }
  return element;
}

static bool is_narrow(const char *field) {
  return strtoul(field + strspn(field, "-+ #"), NULL, 10) <= WIDEST_FIELD &&
         strtoul(field + strcspn(field, ".") + (strchr(field, '.') != NULL), NULL, 10) <=
             WIDEST_FIELD;
}

List print_directly(List *ir, const char *name, const char *format, List arguments) {
  Call call = {0};
  for (size_t i = 1;; ++i) {
    Conversion c = next_conversion(&format);
    add(&call.format, c.before);
    if (!c.specifier)
      break;
    if (i == arguments.count || !is_narrow(c.field) ||
        !pass_argument(&call, c, ir_type(arguments.items[i]), text("%%given%zu", i)) ||
        call.count > MOST_VALUES)
      return (List){0};
  }
  add(ir, text("@%s = private unnamed_addr addrspace(1) constant %s", name,
               array_of(join(call.format, ""), 1)));
  List body = {0};
  add(&body, text("  %%packed = alloca [%zu x i64]", call.size / 8 + 1));
  add_list(&body, call.body);
  ADD(&body, text("  %%text = addrspacecast ptr addrspace(1) @%s to ptr", name),
      "  %count = call i32 @vprintf(ptr %text, ptr %packed)", "  %result = ashr i32 %count, 31");
  return body;
}
