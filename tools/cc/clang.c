#include "clang.h"

#include "config.h"
#include "flags.h"
#include "system.h"

static Bytes run_clang(List flags, Bytes input, Failure failure) {
  ADD(&flags, "-fno-crash-diagnostics", "-Qunused-arguments", "-o", "-");
  return run_tool(CLANG, flags, input, failure);
}

static void add_no_passes(List *flags) { ADD(flags, "-Xclang", "-disable-llvm-passes"); }

void check_flags(const Options *options) {
  List flags = code_flags(options);
  add_list(&flags, source_flags(options));
  ADD(&flags, "-w", "-fsyntax-only", "-x", "cl", "-");
  run_clang(flags, (Bytes){0}, BAD_USAGE);
}

char *compile_source(const Options *options, const char *path, Bytes source, List more_flags) {
  List flags = code_flags(options);
  add_list(&flags, source_flags(options));
  add_list(&flags, more_flags);
  add_no_passes(&flags);
  if (options->action == PREPROCESS)
    add(&flags, "-E");
  else
    ADD(&flags, "-S", "-emit-llvm", "-cl-kernel-arg-info");
  // Clang would take these for an option and for a file of options.
  if (path && (path[0] == '-' || path[0] == '@'))
    path = text("./%s", path);
  ADD(&flags, "-x", "cl", path ? path : "-");
  return run_clang(flags, path ? (Bytes){0} : source, BAD_PROGRAM).data;
}

static Bytes translate(List flags, Bytes module) {
  add_no_passes(&flags);
  ADD(&flags, "-w", "-x", "ir", "-");
  return run_clang(flags, module, BAD_PROGRAM);
}

Bytes assemble(const Options *options, const char *ir) {
  List flags = code_flags(options);
  ADD(&flags, "-c", "-emit-llvm");
  return translate(flags, bytes_of(ir));
}

// Clang overwrites the module's triple with its own, and this one leaves the rest as it is.
char *disassemble(Bytes bitcode) {
  List flags = {0};
  ADD(&flags, "--target=spir64", "-S", "-emit-llvm");
  if (LLVM_MAJOR == 15)
    ADD(&flags, "-mllvm", "-opaque-pointers");
  return translate(flags, bitcode).data;
}

// Clang before 17 links bitcode only into a source file, so it is given an empty one.
static char *link_into_nothing(const Options *options, List modules, List more_flags) {
  List flags = code_flags(options);
  for (size_t i = 0; i < modules.count; ++i)
    ADD(&flags, "-Xclang", "-mlink-bitcode-file", "-Xclang",
        memory_file(assemble(options, modules.items[i])));
  add_list(&flags, more_flags);
  ADD(&flags, "-w", "-cl-no-stdinc", "-S", "-emit-llvm", "-x", "cl", "-");
  return run_clang(flags, (Bytes){0}, BAD_PROGRAM).data;
}

char *link_modules(const Options *options, List modules) {
  List flags = {0};
  add_no_passes(&flags);
  return link_into_nothing(options, modules, flags);
}

char *optimize(const Options *options, const char *ir) {
  return link_into_nothing(options, (List){&ir, 1}, library_flags(options));
}

Bytes generate_code(const Options *options, const char *ir, bool as_text) {
  List flags = code_flags(options);
  add(&flags, as_text ? "-S" : "-c");
  return translate(flags, bytes_of(ir));
}
