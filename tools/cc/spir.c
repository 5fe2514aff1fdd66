// Private pointers become generic ones, which have their size on both targets. The optimiser finds
// out again where they point.
#include "spir.h"

#include "bridges.h"
#include "clang.h"
#include "ir.h"
#include "kernels.h"

#include <ctype.h>
#include <string.h>

// Beyond any number that LLVM gives to a group of attributes.
#define OUR_ATTRIBUTES "#4000000000"

// What takes the place of the word at this position, which then moves past it. NULL keeps the word.
static const char *replacement(const char **position, Family family) {
  const char *const words[][2] = {
      {" addrspace(2)", " addrspace(4)"},
      {" addrspace(4)", ""},
      {" spir_func ", " "},
      {" spir_kernel ", family == PTX ? " ptx_kernel " : " amdgpu_kernel "},
      {"target(\"spirv.Event\"", "ptr"},
      {"target(\"spirv.Sampler\"", "ptr addrspace(4)"},
      {"target(\"spirv.Image\"", "ptr addrspace(1)"}};
  for (size_t i = 0; i < COUNT(words); ++i)
    if (starts_with(*position, words[i][0])) {
      *position = **position == 't' ? ir_find(*position, " ,") : after(*position, words[i][0]);
      return words[i][1];
    }
  // Numbered values must be defined in their order, and named ones need not.
  if (**position == '%' && isdigit((unsigned char)(*position)[1])) {
    ++*position;
    return "%spir.";
  }
  return NULL;
}

static char *translate_words(const char *line, Family family) {
  List pieces = {0};
  add(&pieces, isdigit((unsigned char)*line) ? "spir." : "");
  const char *start = line;
  for (bool is_quoted = false; *line;) {
    const char *end = line;
    const char *word = is_quoted ? NULL : replacement(&line, family);
    if (word) {
      ADD(&pieces, text_between(start, end), word);
      start = line;
    } else {
      is_quoted ^= *line++ == '"';
    }
  }
  add(&pieces, start);
  return join(pieces, "");
}

// Between a private and a generic pointer there is nothing left to cast.
static const char *without_idle_cast(const char *line) {
  const char *cast = strstr(line, " = addrspacecast ptr ");
  const char *ending = cast ? strstr(cast, " to ptr") : NULL;
  if (!ending || strstr(cast, " addrspace("))
    return line;
  return text("%s = bitcast%s", text_between(line, cast), after(cast, " = addrspacecast"));
}

// amdgcn's stack has an address space of its own.
static void add_variable(List *ir, const char *name, const char *operands) {
  const char *metadata = strstr(operands, ", !");
  ADD(ir,
      text("  %%spir.stack%zu = alloca %s, addrspace(5)", ir->count,
           metadata ? text_between(operands, metadata) : operands),
      text("  %s = addrspacecast ptr addrspace(5) %%spir.stack%zu to ptr", name, ir->count));
}

// amdgcn cannot pass a copy through a generic pointer, so the function makes the copy itself. A
// kernel's original is among its constant arguments.
static const char *copy_parameter(List *body, const char *parameter, size_t index, bool is_kernel) {
  const char *byval = strstr(parameter, " byval(");
  if (!byval)
    return parameter;
  const char *type = ir_items(strchr(byval, '(')).items[0];
  const char *align = strstr(byval, " align ");
  const char *alignment = align ? text_between(align, ir_find(after(align, " align "), " ")) : "";
  const char *name = ir_find(parameter, "%");
  const char *pointer = is_kernel ? "ptr addrspace(4)" : "ptr";
  ADD(body,
      text("  %%spir.copy%zu = alloca %s%s%s, addrspace(5)", index, type, align ? "," : "",
           alignment),
      text("  %s = addrspacecast ptr addrspace(5) %%spir.copy%zu to ptr", name, index),
      text("  %%spir.value%zu = load %s, %s %%spir.given%zu", index, type, pointer, index),
      text("  store %s %%spir.value%zu, ptr %s", type, index, name));
  return is_kernel ? text("%s byref(%s)%s %%spir.given%zu", pointer, type, alignment, index)
                   : text("ptr %%spir.given%zu", index);
}

static const char *without_byval(const char *line) {
  for (const char *byval; (byval = strstr(line, " byval("));)
    line = text("%s%s", text_between(line, byval), ir_find(byval + 1, " ,"));
  return line;
}

// amdgcn wants a kernel's required size as an attribute too.
static const char *size_attribute(const char *line, Kernels kernels) {
  for (size_t i = 0; i < kernels.count; ++i) {
    const unsigned long *size = kernels.items[i].required_size;
    unsigned long total = size[0] * size[1] * size[2];
    if (total && equal(kernels.items[i].name, ir_function_name(line)))
      return text(" \"amdgpu-flat-work-group-size\"=\"%lu,%lu\"", total, total);
  }
  return "";
}

// Adds a function's first line and its first label, which is implied unless it is the next line.
static void add_heading(List *ir, const char *line, const char *label, Family family,
                        Kernels kernels) {
  const char *bracket = ir_parameters(line);
  List parameters = ir_items(bracket);
  List body = {0};
  size_t numbered = 0;
  for (size_t i = 0; i < parameters.count; ++i) {
    numbered += starts_with(strrchr(text(" %s", parameters.items[i]), ' '), " %spir.");
    if (family == AMDGCN)
      parameters.items[i] = copy_parameter(&body, parameters.items[i], i, ir_defines_kernel(line));
  }
  const char *metadata = strstr(ir_find(bracket + 1, ")"), " !");
  const char *rest = metadata ? metadata + 1 : "{";
  ADD(ir,
      text("%s(%s) " OUR_ATTRIBUTES "%s %s", text_between(line, bracket), join(parameters, ", "),
           family == AMDGCN ? size_attribute(line, kernels) : "", rest),
      label ? label : text("spir.%zu:", numbered));
  add_list(ir, body);
}

const char *retarget_spir(const Options *options, List spir) {
  Family family = options->gpu.family;
  Kernels kernels = find_kernels(spir);
  List ir = {0};
  for (size_t i = 0; i < spir.count; ++i) {
    const char *line = without_idle_cast(translate_words(spir.items[i], family));
    const char *variable =
        starts_with(line, "  %") ? after(ir_find(line + 2, " "), " = alloca ") : NULL;
    if (starts_with(line, "define "))
      add_heading(&ir, line, starts_with(spir.items[i + 1], " ") ? NULL : spir.items[++i], family,
                  kernels);
    else if (variable && family == AMDGCN)
      add_variable(&ir, text_between(line + 2, ir_find(line + 2, " ")), variable);
    else if (!strstr(line, " @llvm.lifetime."))
      add(&ir, family == AMDGCN && (ir_is_call(line) || starts_with(line, "declare "))
                   ? without_byval(line)
                   : line);
  }
  Bridges bridges = bridge_builtins(options, &ir);
  add(&ir, text("attributes " OUR_ATTRIBUTES " = %s", bridges.attributes));
  List modules = {0};
  ADD(&modules, join(ir, "\n"), bridges.module);
  return link_modules(options, modules);
}
