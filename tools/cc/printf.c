#include "printf.h"

#include "config.h"
#include "format.h"
#include "ir.h"
#include "vprintf.h"

#include <string.h>

static bool calls(const char *line, const char *function) {
  const char *name = ir_is_call(line) ? after(ir_find(line, "@"), "@") : NULL;
  return name && starts_with(name, function) && name[strlen(function)] == '(';
}

// SPIR-V, unlike C, passes small scalars as they are.
static const char *promoted(const char *type) {
  return is_one_of(type, "half float") ? "double" : is_one_of(type, "i8 i16") ? "i32" : type;
}

// Packs the arguments for the library's formatter, as clc/ptx_printf.h does. LLVM before 19 has no
// variadic calls on ptx, and later ones do not tell the size.
static List print_with_library(List arguments) {
  List members = {0};
  for (size_t i = 1; i < arguments.count; ++i)
    add(&members, promoted(ir_type(arguments.items[i])));
  add(&members, "i8");
  const char *record = text("{ %s }", join(members, ", "));

  List body = {0};
  add(&body, text("  %%packed = alloca %s", record));
  for (size_t i = 1; i < arguments.count; ++i) {
    const char *type = ir_type(arguments.items[i]);
    const char *member = members.items[i - 1];
    const char *cast = equal(member, type) ? "bitcast" : equal(member, "i32") ? "sext" : "fpext";
    ADD(&body, text("  %%value%zu = %s %s %%given%zu to %s", i, cast, type, i, member),
        text("  %%place%zu = getelementptr %s, ptr %%packed, i32 0, i32 %zu", i, record, i - 1),
        text("  store %s %%value%zu, ptr %%place%zu", member, i, i));
  }
  ADD(&body,
      text("  %%end = getelementptr %s, ptr null, i32 0, i32 %zu", record, members.count - 1),
      "  %size = ptrtoint ptr %end to i64",
      "  %result = call i32 @__clc_printf(ptr addrspace(4) %given0, ptr %packed, i64 %size, i32 8)");
  return body;
}

// Points the call on that line to a function of its own types.
static void lower_call_for_ptx(List *ir, size_t index) {
  const char *line = ir->items[index];
  const char *name = text("__clc_printf.%zu", index);
  List arguments = ir_items(ir_parameters(line));
  List parameters = {0};
  for (size_t i = 0; i < arguments.count; ++i)
    add(&parameters, text("%s %%given%zu", ir_type(arguments.items[i]), i));
  const char *format = literal_argument(*ir, index, arguments.items[0]);
  List body = format ? print_directly(ir, text("%s.format", name), format, arguments) : (List){0};

  ir->items[index] = text("%s call i32 @%s%s", text_between(line, strstr(line, " call ")), name,
                          ir_parameters(line));
  add(ir, text("define internal i32 @%s(%s) alwaysinline {", name, join(parameters, ", ")));
  add_list(ir, body.count ? body : print_with_library(arguments));
  ADD(ir, "  ret i32 %result", "}");
}

// A declaration that nothing uses would still have the linker fetch the function.
static void declare_if_called(List *ir, const char *declaration) {
  const char *mention = text(" @%s(", ir_function_name(declaration));
  bool is_called = false;
  for (size_t i = 0; i < ir->count; ++i)
    if (strstr(ir->items[i], mention)) {
      if (starts_with(ir->items[i], "de"))
        return;
      is_called = true;
    }
  if (is_called)
    add(ir, declaration);
}

static void lower_for_ptx(List *ir) {
  for (size_t i = 0, count = ir->count; i < count; ++i)
    if (calls(ir->items[i], "printf"))
      lower_call_for_ptx(ir, i);
  // A copy of the formatter for each call would take seconds to compile.
  for (size_t i = 0; i < ir->count; ++i)
    if (calls(ir->items[i], "__clc_printf"))
      ir->items[i] = ir_with_attribute(ir->items[i], "noinline");
  declare_if_called(ir, "declare i32 @__clc_printf(ptr addrspace(4), ptr, i64, i32)");
  declare_if_called(ir, "declare i32 @vprintf(ptr, ptr)");
}

// LLVM finds the format only if the call names it. LLVM 15 finds it only inside a constant
// expression, and a step over an empty struct is one that it does not fold away. It also crashes on
// the pointer of a %s, but copies an array to the record just as it would the string.
static void lower_call_for_amdgcn(List *ir, size_t index) {
  const char *line = ir->items[index];
  const char *bracket = ir_parameters(line);
  List arguments = ir_items(bracket);
  const char *format = literal_argument(*ir, index, arguments.items[0]);
  if (!format)
    fail(BAD_PROGRAM, "on AMD's GPUs, the format of printf must be a string literal");
  add(ir, text("@__clc_format.%zu = private addrspace(4) constant %s", index, array_of(format, 1)));
  arguments.items[0] =
      text(LLVM_MAJOR == 15
               ? "ptr addrspace(4) getelementptr ({}, ptr addrspace(4) @__clc_format.%zu, i64 1)"
               : "ptr addrspace(4) @__clc_format.%zu",
           index);
  for (size_t i = 1; i < arguments.count; ++i) {
    if (next_conversion(&format).specifier != 's')
      continue;
    const char *string = literal_argument(*ir, index, arguments.items[i]);
    arguments.items[i] = array_of(string ? string : "?", 4);
  }
  ir->items[index] = text("%s(%s%s", text_between(line, bracket), join(arguments, ", "),
                          ir_find(bracket + 1, ")"));
}

// LLVM's optimiser turns each printf into a call of __printf_alloc, after the library is linked.
// A function that nothing calls makes the linker fetch it beforehand.
static void lower_for_amdgcn(List *ir) {
  bool prints = false;
  for (size_t i = 0; i < ir->count; ++i)
    if (calls(ir->items[i], "printf")) {
      prints = true;
      lower_call_for_amdgcn(ir, i);
    }
  if (prints)
    ADD(ir, "declare ptr addrspace(1) @__printf_alloc(i32)",
        "define hidden ptr addrspace(1) @__clc_needs_printf_alloc() {",
        "  %record = call ptr addrspace(1) @__printf_alloc(i32 0)",
        "  ret ptr addrspace(1) %record", "}");
}

void lower_printf(List *ir, Family family) {
  (family == PTX ? lower_for_ptx : lower_for_amdgcn)(ir);
}
