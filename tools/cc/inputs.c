#include "inputs.h"

#include "clang.h"
#include "features.h"
#include "flags.h"
#include "spir.h"
#include "spirv.h"
#include "system.h"

#include <string.h>
#include <sys/stat.h>

static bool is_bitcode(Bytes contents) {
  return contents.size >= 4 && memcmp(contents.data, "BC\xc0\xde", 4) == 0;
}

static const char *quoted_for_make(const char *path) {
  return replace_all(replace_all(replace_all(path, "$", "$$"), "#", "\\#"), " ", "\\ ");
}

static const char *rule_target(const Options *options) {
  return options->dependency_target ? options->dependency_target : quoted_for_make(options->output);
}

static const char *rule_for(const Options *options, const char *path) {
  return text("%s: %s\n", rule_target(options), quoted_for_make(path));
}

// A pipe cannot be read a second time, and clang has another standard input.
static bool can_be_reopened(const char *path) {
  struct stat status;
  return !is_one_of(path, "- /dev/stdin") && stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

// Clang's warning is off, since it would also name extensions that we have and it does not know.
static void refuse_absent_extensions(const Options *options, const char *path, Bytes source) {
  Options preprocessing = *options;
  preprocessing.action = PREPROCESS;
  List features = features_of(options, 120);
  List lines = split_lines(compile_source(&preprocessing, path, source, (List){0}));
  for (size_t i = 0; i < lines.count; ++i) {
    char name[100];
    char wish[8];
    if (sscanf(lines.items[i], "#pragma OPENCL EXTENSION %99[^ :] : %7s", name, wish) == 2 &&
        equal(wish, "enable") && !equal(name, "all") && !starts_with(name, "__") &&
        !contains(features, name))
      fail(BAD_PROGRAM, "%s has no extension %s [-Werror]", options->gpu.name, name);
  }
}

static const char *read_source(const Options *options, const char *path, Bytes source,
                               List *rules) {
  List flags = {0};
  // A plain inline function then has a body of its own, even where it is never inlined. Among
  // several files, those bodies would clash.
  if (options->inputs.count == 1 && options->action == BUILD &&
      !(options->standard && strchr(options->standard, '+')))
    add(&flags, "-fgnu89-inline");
  const char *rule = options->lists_dependencies ? memory_file((Bytes){0}) : NULL;
  if (rule)
    ADD(&flags, "-MD", "-MF", rule, "-MT", rule_target(options));
  path = can_be_reopened(path) ? path : NULL;
  const char *module = compile_source(options, path, source, flags);
  if (contains(options->source_flags, "-Werror") && !contains(options->source_flags, "-w"))
    refuse_absent_extensions(options, path, source);
  if (rule)
    add(rules, read_file(rule).data);
  return module;
}

static const char *read_bitcode(const Options *options, const char *path, Bytes bitcode) {
  const char *module = disassemble(bitcode);
  bool is_for_other_family =
      strstr(module, options->gpu.family == PTX ? "\"target-cpu\"=\"gfx" : "\"target-cpu\"=\"sm_");
  if (is_for_other_family)
    fail(BAD_PROGRAM, "%s was compiled for another vendor's GPU than %s", path, options->gpu.name);
  List lines = split_lines(module);
  for (size_t i = 0; i < lines.count; ++i)
    if (starts_with(lines.items[i], "target "))
      lines.items[i] = "";
  // The triple is gone, but clang names the GPU in each function that it compiles for one.
  bool is_spir = strstr(module, " spir_") && !strstr(module, "\"target-cpu\"=");
  return is_spir ? retarget_spir(options, lines) : join(lines, "\n");
}

Program read_program(const Options *options) {
  Program program = {0};
  List modules = {0};
  for (size_t i = 0; i < options->inputs.count; ++i) {
    const char *path = options->inputs.items[i];
    Bytes contents = read_file(path);
    if (!is_bitcode(contents) && !is_spirv(contents)) {
      add(&modules, read_source(options, path, contents, &program.rules));
      continue;
    }
    if (options->action == PREPROCESS)
      fail(BAD_USAGE, "-E takes only OpenCL C, which %s is not", path);
    if (is_spirv(contents))
      contents = translate_spirv(path, contents, options->spec_constants);
    add(&modules, read_bitcode(options, path, contents));
    if (options->lists_dependencies && can_be_reopened(path))
      add(&program.rules, rule_for(options, path));
  }
  List libraries = library_files(options);
  for (size_t i = 0; options->lists_dependencies && options->action == BUILD && i < libraries.count;
       ++i)
    add(&program.rules, rule_for(options, libraries.items[i]));
  bool is_whole = modules.count == 1 || options->action == PREPROCESS;
  program.text = is_whole ? join(modules, "") : link_modules(options, modules);
  return program;
}
