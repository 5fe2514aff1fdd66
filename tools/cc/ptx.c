#include "ptx.h"

#include "doubles.h"
#include "images.h"
#include "loops.h"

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

// Clang writes a count of 1 for "#pragma unroll 1", which LLVM 15 does not pass on to the
// assembler.
char *keep_loops_rolled(const char *ir) {
  return replace_all(ir, "!\"llvm.loop.unroll.count\", i32 1}", "!\"llvm.loop.unroll.disable\"}");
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

static bool has_barrier(const char *const *body) {
  while (*body && !equal(*body, "}") && !starts_with(*body, "\tbar.sync"))
    ++body;
  return *body && !equal(*body, "}");
}

// To fit more groups on a processor, the assembler would wait for some of a tile's loads before it
// starts the rest. A kernel with no barrier does better with the groups.
static void add_directives(List *lines, const Kernel *kernel, const char *const *body,
                           const Options *options) {
  const unsigned long *size = kernel->required_size;
  if (size[0] && !starts_with(lines->items[lines->count - 1], ".reqntid"))
    add(lines, text(".reqntid %lu, %lu, %lu", size[0], size[1], size[2]));
  if (options->register_limit)
    add(lines, text(".maxnreg %d", options->register_limit));
  else if (size[0] && has_barrier(body))
    add(lines, ".minnctapersm 1");
}

// Programs read vectors from local arrays of scalars, and a misaligned read ends the context.
static const char *aligned_for_vectors(const char *line) {
  char alignment[3];
  int length;
  if (sscanf(line, " .shared .align %2[0-9]%n", alignment, &length) != 1 ||
      !is_one_of(alignment, "1 2 4 8") || !strchr(line, '['))
    return line;
  return text("\t.shared .align 16%s", line + length);
}

// LLVM flushes half where it flushes float, which no option asks for. It flushes in abs and neg
// too, and the assembler then cannot always make them part of the next instruction.
static const char *without_needless_flush(const char *line) {
  bool changes_sign = starts_with(line, "\tabs.ftz.") || starts_with(line, "\tneg.ftz.");
  return changes_sign ? replace_all(line, ".ftz.", ".") : replace_all(line, ".ftz.f16", ".f16");
}

char *finish_ptx(const char *ptx, Kernels kernels, const Options *options) {
  const Gpu *gpu = &options->gpu;
  const char *turned = with_loops_turned(ptx);
  List lines = split_lines(gpu->generation >= 90 ? with_doubles_pooled(turned) : turned);
  name_samplers(lines);
  List finished = {0};
  const Kernel *kernel = NULL; // the last that began
  bool is_in_heading = false;
  for (size_t i = 0; i < lines.count; ++i) {
    const char *line = aligned_for_vectors(lines.items[i]);
    if (starts_with(line, ".version "))
      line = text(".version %d.%d", gpu->ptx_version / 10, gpu->ptx_version % 10);
    else if (starts_with(line, ".target "))
      line = replace_all(line, gpu->llvm_name, gpu->name);
    else if (strstr(line, ".ftz."))
      line = without_needless_flush(line);
    const Kernel *entered = kernel_entered(line, kernels);
    if (entered) {
      kernel = entered;
      is_in_heading = true;
    } else if (is_in_heading && (equal(line, "{") || equal(line, ";"))) {
      if (equal(line, "{"))
        add_directives(&finished, kernel, lines.items + i, options);
      is_in_heading = false;
    }
    add(&finished, kernel ? with_handles(line, kernel) : line);
    if (starts_with(line, ".address_size "))
      add_list(&finished, sampler_declarations(ptx));
  }
  return join(finished, "\n");
}
