#include "ptx.h"

#include <string.h>

// OpenCL allows 3 ulp and the instruction has 1, but LLVM 15 has no flag that selects it.
char *approximate_roots(const char *ir, const Options *options) {
  const char *root = text("@llvm.nvvm.sqrt.approx%s.f(", options->flushes ? ".ftz" : "");
  bool is_declared = strstr(ir, root);
  List lines = split_lines(ir);
  for (size_t i = 0; i < lines.count; ++i)
    if (strstr(lines.items[i], " @llvm.sqrt.f32(") &&
        starts_with(lines.items[i], is_declared ? "  " : ""))
      lines.items[i] = replace_all(lines.items[i], "@llvm.sqrt.f32(", root);
  return join(lines, "\n");
}

static const Kernel *kernel_entered(const char *line, Kernels kernels) {
  const char *name = after(line, ".visible .entry ");
  name = name ? name : after(line, ".entry ");
  for (size_t i = 0; name && i < kernels.count; ++i) {
    const char *rest = after(name, kernels.items[i].name);
    if (rest && *rest == '(')
      return &kernels.items[i];
  }
  return NULL;
}

static void add_directives(List *lines, const Kernel *kernel, const Options *options) {
  const unsigned long *size = kernel->required_size;
  if (size[0] && !starts_with(lines->items[lines->count - 1], ".reqntid"))
    add(lines, text(".reqntid %lu, %lu, %lu", size[0], size[1], size[2]));
  if (options->register_limit)
    add(lines, text(".maxnreg %d", options->register_limit));
}

char *finish_ptx(const char *ptx, Kernels kernels, const Options *options) {
  const Gpu *gpu = &options->gpu;
  List lines = split_lines(ptx);
  List finished = {0};
  const Kernel *kernel = NULL; // whose heading this is
  for (size_t i = 0; i < lines.count; ++i) {
    const char *line = lines.items[i];
    if (starts_with(line, ".version "))
      line = text(".version %d.%d", gpu->ptx_version / 10, gpu->ptx_version % 10);
    else if (starts_with(line, ".target "))
      line = replace_all(line, gpu->llvm_name, gpu->name);
    if (!kernel) {
      kernel = kernel_entered(line, kernels);
    } else if (equal(line, "{") || equal(line, ";")) {
      if (equal(line, "{"))
        add_directives(&finished, kernel, options);
      kernel = NULL;
    }
    add(&finished, line);
  }
  return join(finished, "\n");
}
