#include "bridges.h"

#include "clang.h"
#include "demangle.h"
#include "ir.h"

#include <string.h>

static bool needs_bridge(const char *name) {
  static const char *const prefixes[] = {
      "vload", "vstore", "atom", "async_work_group_", "read_image", "write_image", "get_image_"};
  for (size_t i = 0; i < COUNT(prefixes); ++i)
    if (starts_with(name, prefixes[i]))
      return true;
  return is_one_of(name,
                   "fract frexp lgamma_r modf remquo sincos prefetch wait_group_events get_fence");
}

static const char *bridge_source(const char *declaration, Signature signature) {
  List parameters = {0};
  List arguments = {0};
  for (size_t i = 0; i < signature.parameters.count; ++i) {
    add(&parameters, text("%s a%zu", signature.parameters.items[i], i));
    add(&arguments, text("a%zu", i));
  }
  const char *call = text("%s(%s)", signature.name, join(arguments, ", "));
  const char *returned = ir_return_type(declaration);
  const char *type = equal(returned, "ptr") ? "event_t" : ir_opencl_type(returned, true);
  return text("__attribute__((weak)) %s __spir%s(%s) { %s %s; }", type,
              ir_function_name(declaration), join(parameters, ", "),
              equal(type, "void") ? "" : "return",
              returned[0] == '<' ? text("as_%s(%s)", type, call) : call);
}

static const char *converted(List *ir, const char *value, const char *from, const char *to) {
  if (equal(from, to))
    return value;
  add(ir, text("  %s.cast = addrspacecast %s %s to %s", value, from, value, to));
  return text("%s.cast", value);
}

static void define_builtin(List *ir, const char *declaration, const char *bridge) {
  List given = ir_items(ir_parameters(declaration));
  List taken = ir_items(ir_parameters(bridge));
  for (size_t i = 0; i < given.count; ++i) {
    given.items[i] = text("%s %%a%zu", ir_type(given.items[i]), i);
    taken.items[i] = ir_type(taken.items[i]);
  }
  const char *wanted = ir_return_type(declaration);
  const char *returned = ir_return_type(bridge);
  const char *callee = text("%s @%s", returned, ir_function_name(bridge));
  ADD(ir, text("declare %s(%s) convergent", callee, join(taken, ", ")),
      text("define internal %s @%s(%s) alwaysinline convergent {", wanted,
           ir_function_name(declaration), join(given, ", ")));
  List arguments = {0};
  for (size_t i = 0; i < given.count; ++i)
    add(&arguments,
        text("%s %s", taken.items[i],
             converted(ir, text("%%a%zu", i), ir_type(given.items[i]), taken.items[i])));
  bool is_void = equal(wanted, "void");
  add(ir, text("  %scall %s(%s)", is_void ? "" : "%result = ", callee, join(arguments, ", ")));
  const char *result = is_void ? "" : converted(ir, "%result", returned, wanted);
  ADD(ir, text("  ret %s %s", wanted, result), "}");
}

static const char *line_with(List ir, const char *prefix, const char *mention) {
  for (size_t i = 0; i < ir.count; ++i)
    if (starts_with(ir.items[i], prefix) && strstr(ir.items[i], mention))
      return ir.items[i];
  fail(BAD_PROGRAM, "clang's output lacks '%s'", mention);
}

Bridges bridge_builtins(const Options *options, List *ir) {
  List declarations = {0};
  List source = {0};
  ADD(&source, "#pragma OPENCL EXTENSION cl_khr_fp16 : enable",
      "__attribute__((weak)) void __spir_model(void) { barrier(0); }",
      "#line 1 \"builtins of the SPIR-V module\"");
  for (size_t i = 0; i < ir->count; ++i) {
    const char *line = ir->items[i];
    const char *symbol = starts_with(line, "declare ") ? ir_function_name(line) : NULL;
    Signature signature = signature_of(symbol ? symbol : "", true);
    if (signature.name && needs_bridge(signature.name) &&
        signature.parameters.count == ir_items(ir_parameters(line)).count) {
      add(&declarations, line);
      add(&source, bridge_source(line, signature));
      ir->items[i] = "";
    }
  }
  Options for_bridges = *options;
  for_bridges.standard = "CL3.0";
  for_bridges.language = 300;
  for_bridges.has_debug_info = false;
  for_bridges.source_flags = (List){0};
  add(&for_bridges.source_flags, "-w");
  const char *module = compile_source(&for_bridges, NULL, bytes_of(join(source, "\n")), (List){0});

  List lines = split_lines(module);
  for (size_t i = 0; i < declarations.count; ++i)
    define_builtin(
        ir, declarations.items[i],
        line_with(lines, "define ", text("@__spir%s(", ir_function_name(declarations.items[i]))));
  const char *group = strchr(line_with(lines, "define ", "@__spir_model("), '#');
  const char *heading = text("attributes %s = ", text_between(group, ir_find(group, " ")));
  return (Bridges){replace_all(module, "\ndefine weak ", "\ndefine linkonce_odr "),
                   after(line_with(lines, heading, ""), heading)};
}
