#include "linkage.h"

#include "demangle.h"
#include "ir.h"

#include <stdlib.h>
#include <string.h>

static const char *skip_linkage(const char *position) {
  for (;;) {
    const char *end = strchrnul(position, ' ');
    if (!*end || !is_one_of(text_between(position, end),
                            "available_externally linkonce linkonce_odr weak weak_odr internal "
                            "private dso_local hidden protected"))
      return position;
    position = end + 1;
  }
}

// Whether the words between a variable's name and its type have this one.
static bool is_variable_with(const char *line, const char *word) {
  if (line[0] != '@')
    return false;
  for (const char *start = ir_find(line, " "), *end; *start == ' '; start = end) {
    end = ir_find(start + 1, " ");
    const char *found = text_between(start + 1, end);
    if (equal(found, word))
      return true;
    if (is_one_of(found, "global constant"))
      break;
  }
  return false;
}

void internalize(List ir) {
  for (size_t i = 0; i < ir.count; ++i) {
    const char *line = ir.items[i];
    const char *function = after(line, "define ");
    if (function && !ir_defines_kernel(line) && !starts_with(ir_find(line, "@"), "@__clc_")) {
      ir.items[i] = text("define internal %s", skip_linkage(function));
    } else if (is_variable_with(line, "constant") && !is_variable_with(line, "external") &&
               !is_variable_with(line, "private") && !starts_with(line, "@llvm.")) {
      const char *value = after(ir_find(line, " "), " = ");
      if (value)
        ir.items[i] = text("%sinternal %s", text_between(line, value), skip_linkage(value));
    }
  }
}

static bool is_kernel_or_body(Kernels kernels, const char *name) {
  for (size_t i = 0; i < kernels.count; ++i)
    if (equal(name, kernels.items[i].name))
      return true;
  return starts_with(name, "__clang_ocl_kern_imp_");
}

// SPIR-V's translator repeats a function's attributes at its calls, and noinline may be among them.
static const char *without_attributes(const char *call) {
  const char *end = ir_find(ir_parameters(call), " ,");
  return starts_with(end, " #") ? text("%s%s", text_between(call, end), ir_find(end + 1, " ,"))
                                : call;
}

void inline_kernel_calls(List ir, Kernels kernels) {
  for (size_t i = 0; i < ir.count; ++i) {
    const char *line = ir.items[i];
    const char *name = ir_is_call(line) ? ir_function_name(line) : NULL;
    if (name && is_kernel_or_body(kernels, name))
      ir.items[i] = ir_with_attribute(without_attributes(line), "alwaysinline");
  }
}

void answer_hook(List *ir, const char *hook, const char *type, int answer) {
  const char *mention = text(" @%s(", hook);
  for (size_t i = 0; i < ir->count; ++i)
    if (strstr(ir->items[i], mention)) {
      if (starts_with(ir->items[i], "define "))
        return;
      if (starts_with(ir->items[i], "declare "))
        ir->items[i] = "";
    }
  ADD(ir, text("define %s%s%s) {", equal(type, "i1") ? "zeroext " : "", type, mention),
      text("  ret %s %d", type, answer), "}");
}

int code_object_version(List ir) {
  static const char flag[] = "_code_object_version\", i32 ";
  for (size_t i = 0; i < ir.count; ++i) {
    const char *found = ir.items[i][0] == '!' ? strstr(ir.items[i], flag) : NULL;
    if (found)
      return (int)(strtol(found + strlen(flag), NULL, 10) / 100);
  }
  return 0;
}

static bool is_mentioned_twice(const char *ir, const char *name) {
  const char *first = strstr(ir, name);
  return first && strstr(first + 1, name);
}

char *without_spent_hooks(const char *ir) {
  List lines = split_lines(ir);
  List kept = {0};
  bool is_dropping = false;
  for (size_t i = 0; i < lines.count; ++i) {
    const char *line = lines.items[i];
    const char *name = starts_with(line, "define ") ? ir_function_name(line) : NULL;
    if (name && (starts_with(name, "__clc_runtime_") || starts_with(name, "__clc_needs_")))
      is_dropping = !is_mentioned_twice(ir, text("@%s", name));
    if (!is_dropping)
      add(&kept, line);
    is_dropping &= !equal(line, "}");
  }
  return join(kept, "\n");
}

void check_defined(List ir) {
  List missing = {0};
  for (size_t i = 0; i < ir.count; ++i) {
    const char *line = ir.items[i];
    const char *name = starts_with(line, "declare ") ? ir_function_name(line) : NULL;
    // NVIDIA's driver has vprintf.
    if (name && !starts_with(name, "llvm.") && !equal(name, "vprintf"))
      add(&missing, demangle(name));
    else if (is_variable_with(line, "external"))
      add(&missing, text_between(line + 1, ir_find(line, " ")));
  }
  if (missing.count)
    fail(BAD_PROGRAM, "undefined: %s", join(missing, "\nclcrt-cc: undefined: "));
}
