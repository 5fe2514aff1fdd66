// clcrt-cc: from a kernel to GPU code. docs/clcrt-cc.md is its manual.
#include "clang.h"
#include "components.h"
#include "features.h"
#include "flags.h"
#include "images.h"
#include "inputs.h"
#include "linkage.h"
#include "members.h"
#include "padding.h"
#include "printf.h"
#include "ptx.h"
#include "spirv.h"
#include "system.h"
#include "volatiles.h"

#include <string.h>

// Bitcode from -c carries this, since the option is not one that a later link is given.
static const char ROUNDS_CORRECTLY[] = "\n!clcrt.rounds_correctly = !{}\n";

static Bytes module_as_asked(const Options *options, const char *ir) {
  return options->emits_text ? bytes_of(ir) : assemble(options, ir);
}

static Bytes link_code_object(Bytes object) {
  List flags = {0};
  ADD(&flags, "-shared", "--no-undefined", "--threads=1", memory_file(object), "-o", "-");
  return run_tool(LLD, flags, (Bytes){0}, BAD_PROGRAM);
}

static Bytes build(const Options *options, List ir, Kernels kernels) {
  check_images(kernels, options);
  if (!options->keeps_functions)
    internalize(ir);
  inline_kernel_calls(ir, kernels);
  lower_printf(&ir, options->gpu.family);
  answer_hook(&ir, "__clc_runtime_rounds_sqrt32", "i1", options->rounds_correctly);
  if (options->gpu.family == AMDGCN)
    answer_hook(&ir, "__clc_runtime_code_object_version", "i32", code_object_version(ir));
  else
    answer_hook(&ir, "__clc_runtime_compute_capability", "i32", options->gpu.generation);
  const char *optimized = without_spent_hooks(optimize(options, join(ir, "\n")));
  check_defined(split_lines(optimized));

  if (options->gpu.family == PTX && !options->rounds_correctly)
    optimized = approximate_roots(optimized, options);
  if (options->emits_llvm)
    return module_as_asked(options, optimized);
  if (options->gpu.family == PTX) {
    const char *mended = hide_volatile_integers(keep_loops_rolled(optimized));
    mended = pad_vectors(select_components(select_members(mended)));
    return bytes_of(finish_ptx(generate_code(options, mended, true).data, kernels, options));
  }
  Bytes code = generate_code(options, optimized, options->emits_text);
  // Clover links the object itself.
  return options->emits_text || options->for_clover ? code : link_code_object(code);
}

static const char *dependency_file(const Options *options) {
  if (options->dependency_file)
    return options->dependency_file;
  const char *suffix = strrchr(basename(options->output), '.');
  return text("%s.d", suffix ? text_between(options->output, suffix) : options->output);
}

static Bytes compile(Options *options) {
  if (options->has_unchecked_flags)
    check_flags(options);
  Program program = read_program(options);
  List ir = split_lines(program.text);
  Kernels kernels = find_kernels(ir);
  bool is_marked = strstr(program.text, ROUNDS_CORRECTLY);
  options->rounds_correctly |= is_marked;

  Bytes output = bytes_of(program.text);
  if (options->action == BUILD)
    output = build(options, ir, kernels);
  else if (options->action == COMPILE_ONLY)
    output = module_as_asked(options,
                             text("%s%s", program.text,
                                  options->rounds_correctly && !is_marked ? ROUNDS_CORRECTLY : ""));
  if (options->kernel_info)
    write_file(options->kernel_info, bytes_of(describe_kernels(kernels)));
  if (options->lists_dependencies)
    write_file(dependency_file(options), bytes_of(join(program.rules, "")));
  return output;
}

static Bytes feature_lines(const Options *options) {
  List names = features_of(options, 300);
  for (size_t i = 0; i < names.count; ++i)
    names.items[i] = text("%s %s\n", starts_with(names.items[i], "cl_") ? "extension" : "feature",
                          names.items[i]);
  return bytes_of(join(names, ""));
}

static Bytes output_of(Options *options) {
  switch (options->action) {
  case PRINT_FEATURES:
    return feature_lines(options);
  case PRINT_FLAGS:
    return bytes_of(text("%s\n", join(embedding_flags(options), "\n")));
  case PRINT_SPEC_CONSTANTS:
    return bytes_of(list_spec_constants(options->inputs.items[0]));
  default:
    return compile(options);
  }
}

int main(int argc, char **argv) {
  Options options = parse_options(argc, argv);
  write_file(options.output, output_of(&options));
}
