#include "printf.h"

#include "config.h"
#include "ir.h"

#include <string.h>

static bool calls_printf(const char *line) {
  return ir_is_call(line) && starts_with(ir_find(line, "@"), "@printf(");
}

// SPIR-V, unlike C, passes small scalars as they are.
static const char *promoted(const char *type) {
  return is_one_of(type, "half float") ? "double" : is_one_of(type, "i8 i16") ? "i32" : type;
}

// Defines a function of the call's own types, which packs the arguments for the library as
// clc/ptx_printf.h does. LLVM before 19 has no variadic calls on ptx, and later ones do not tell
// the size.
static void define_packer(List *ir, const char *name, List arguments) {
  List parameters = {0};
  List members = {0};
  List stores = {0};
  add(&parameters, "ptr addrspace(4) %format");
  for (size_t i = 1; i < arguments.count; ++i) {
    const char *type = ir_type(arguments.items[i]);
    const char *member = promoted(type);
    const char *cast = member == type ? "bitcast" : equal(member, "i32") ? "sext" : "fpext";
    add(&parameters, text("%s %%given%zu", type, i));
    add(&members, member);
    ADD(&stores, text("  %%value%zu = %s %s %%given%zu to %s", i, cast, type, i, member),
        text("  %%place%zu = getelementptr %%%s, ptr %%packed, i32 0, i32 %zu", i, name, i - 1),
        text("  store %s %%value%zu, ptr %%place%zu", member, i, i));
  }
  add(&members, "i8");
  ADD(ir, text("%%%s = type { %s }", name, join(members, ", ")),
      text("define internal i32 @%s(%s) alwaysinline {", name, join(parameters, ", ")),
      text("  %%packed = alloca %%%s", name));
  add_list(ir, stores);
  ADD(ir, text("  %%end = getelementptr %%%s, ptr null, i32 0, i32 %zu", name, members.count - 1),
      "  %size = ptrtoint ptr %end to i64",
      "  %result = call i32 @__clc_printf(ptr addrspace(4) %format, ptr %packed, i64 %size, i32 8)",
      "  ret i32 %result", "}");
}

static void lower_for_ptx(List *ir) {
  size_t count = ir->count;
  bool is_declared = false;
  for (size_t i = 0; i < count; ++i) {
    const char *line = ir->items[i];
    is_declared |= starts_with(line, "declare ") && strstr(line, " @__clc_printf(");
    if (!calls_printf(line))
      continue;
    const char *name = text("__clc_printf.%zu", i);
    const char *arguments = ir_parameters(line);
    ir->items[i] =
        text("%s call i32 @%s%s", text_between(line, strstr(line, " call ")), name, arguments);
    define_packer(ir, name, ir_items(arguments));
  }
  if (ir->count > count && !is_declared)
    add(ir, "declare i32 @__clc_printf(ptr addrspace(4), ptr, i64, i32)");
}

// LLVM 15 finds a string only inside a constant expression, and drops the call otherwise. A step
// over an empty struct is one that it does not fold away.
static const char *with_strings_in_expressions(const char *line) {
  const char *bracket = ir_parameters(line);
  List arguments = ir_items(bracket);
  for (size_t i = 0; i < arguments.count; ++i) {
    const char *global = ir_find(arguments.items[i], "@");
    if (*global && starts_with(arguments.items[i], "ptr addrspace(4) "))
      arguments.items[i] =
          text("ptr addrspace(4) getelementptr ({}, ptr addrspace(4) %s, i64 1)", global);
  }
  return text("%s(%s%s", text_between(line, bracket), join(arguments, ", "),
              ir_find(bracket + 1, ")"));
}

// LLVM's optimiser turns each printf into a call of __printf_alloc, after the library is linked.
// A function that nothing calls makes the linker fetch it beforehand.
static void lower_for_amdgcn(List *ir) {
  bool prints = false;
  for (size_t i = 0; i < ir->count; ++i)
    if (calls_printf(ir->items[i])) {
      prints = true;
      if (LLVM_MAJOR == 15)
        ir->items[i] = with_strings_in_expressions(ir->items[i]);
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
