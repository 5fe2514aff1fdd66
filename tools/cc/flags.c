#include "flags.h"

#include "config.h"
#include "features.h"
#include "system.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

// The build tree has bin, lib and include side by side, whatever the installed layout is.
static const char *folder(const char *installed, const char *in_build_tree) {
  bool is_installed = access(beside_command("../CMakeFiles"), F_OK) != 0;
  return beside_command(is_installed ? installed : in_build_tree);
}

static void add_ptx_flags(List *flags, const Options *options) {
  // NVIDIA's driver takes a buffer only for a parameter that is marked .ptr, and before LLVM 20
  // only this spelling of the triple marks them.
  ADD(flags, "--target=nvptx64-nvidia-nvcl", "-Wno-linker-warnings",
      text("-march=%s", options->gpu.llvm_name),
      text("--cuda-feature=+ptx%d", options->gpu.llvm_ptx_version));
  // Clang acts on -cl-denorms-are-zero only for amdgcn.
  if (options->flushes)
    ADD(flags, "-Xclang", "-fdenormal-fp-math-f32=preserve-sign");
  // OpenCL allows float division 2.5 ulp, and div.full has 2. Relaxed math has div.approx.
  const char *division = options->rounds_correctly ? "2" : options->is_relaxed ? "0" : "1";
  ADD(flags, "-mllvm", text("-nvptx-prec-divf32=%s", division));
  // A call or an indexed array puts a kernel's structs in memory, so NVIDIA's compiler inlines and
  // unrolls far more than LLVM does by itself.
  if (options->level == '3')
    ADD(flags, "-mllvm", "-inline-threshold=10000", "-mllvm", "-unroll-threshold=1800");
  // The driver would not optimise PTX that has more than line numbers.
  if (options->has_debug_info)
    add(flags, "-gline-directives-only");
}

static void add_amdgcn_flags(List *flags, const Options *options) {
  ADD(flags, options->for_clover ? "--target=amdgcn-mesa-mesa3d" : "--target=amdgcn-amd-amdhsa",
      text("-mcpu=%s", options->gpu.llvm_name));
  // LLVM would replace calls of builtins by their names, with code that has other errors.
  ADD(flags, "-mllvm", "-amdgpu-simplify-libcall=false");
  if (options->flushes)
    add(flags, "-cl-denorms-are-zero");
  if (options->has_debug_info)
    add(flags, "-g");
}

List code_flags(const Options *options) {
  // The library chooses among instructions by constants that must be folded, so there is no -O0.
  List flags = {0};
  ADD(&flags, text("-O%c", options->level == '0' ? '1' : options->level), "-nogpulib");
  (options->gpu.family == PTX ? add_ptx_flags : add_amdgcn_flags)(&flags, options);
  if (options->rounds_correctly)
    add(&flags, "-cl-fp32-correctly-rounded-divide-sqrt");
  add(&flags, text("-cl-std=%s", options->standard ? options->standard : "CL1.2"));
  add_list(&flags, options->code_flags);
  return flags;
}

// Clang must be told of the extensions that it knows, and the others are only macros.
static void add_feature_flags(List *flags, const Options *options) {
  List features = features_of(options, 120);
  ADD(flags, "-Xclang", text("-cl-ext=-all,+%s", join(features, ",+")), "-Wno-ignored-pragmas");
  for (size_t i = 0; i < features.count; ++i)
    add(flags, text("-D%s=1", features.items[i]));
  add(flags, "-D__OPENCL_VERSION__=300");
  if (has_images(options))
    add(flags, "-D__IMAGE_SUPPORT__=1");
  if (contains(features, "cl_amd_media_ops") && LLVM_MAJOR < 22)
    add(flags, "--include=clc/amd_media_ops.h");
  if (options->gpu.family == PTX)
    ADD(flags, "-DFP_FAST_FMAF=1", "-DFP_FAST_FMA=1");
}

List source_flags(const Options *options) {
  List flags = {0};
  add_feature_flags(&flags, options);
  // What the vendors' compilers accept.
  ADD(&flags, "-fasm", "-Wno-unknown-warning-option", "-Wno-error=int-conversion",
      "-Wno-error=incompatible-pointer-types", "-Wno-error=implicit-int", "-Wno-error=return-type",
      "-Wno-error=return-mismatch");
  // NVIDIA's compiler also fuses a product with a sum in a later statement.
  if (options->level == '0')
    add(&flags, "-ffp-contract=off");
  else if (options->gpu.family == PTX)
    add(&flags, "-ffp-contract=fast");
  add_list(&flags, options->source_flags);
  add(&flags, text("-I%s", folder(INCLUDE_FOLDER, "../include")));
  return flags;
}

List library_files(const Options *options) {
  List files = options->libraries;
  const char *target = options->gpu.family == PTX ? "nvptx64--nvidiacl"
                       : options->for_clover      ? "amdgcn-mesa-mesa3d"
                                                  : "amdgcn--amdhsa";
  if (!files.count)
    add(&files, text("%s/%s%s.bc", folder(MODULE_FOLDER, "../lib/clc"), target,
                     options->is_relaxed ? "-relaxed" : ""));
  return files;
}

List library_flags(const Options *options) {
  List files = library_files(options);
  List flags = {0};
  for (size_t i = 0; i < files.count; ++i) {
    if (access(files.items[i], R_OK) != 0)
      fail(BAD_SYSTEM, "cannot read the library %s: %s", files.items[i], strerror(errno));
    ADD(&flags, "-Xclang", "-mlink-builtin-bitcode", "-Xclang", files.items[i]);
  }
  return flags;
}

List embedding_flags(const Options *options) {
  List flags = code_flags(options);
  List for_source = source_flags(options);
  // In one run, that would reach the library's arithmetic too.
  for (size_t i = 0; i < for_source.count; ++i)
    if (!equal(for_source.items[i], "-ffp-contract=fast"))
      add(&flags, for_source.items[i]);
  add(&flags, "-fgnu89-inline");
  if (options->gpu.family == PTX && LLVM_MAJOR < 19)
    add(&flags, "--include=clc/ptx_printf.h");
  add_list(&flags, library_flags(options));
  return flags;
}
