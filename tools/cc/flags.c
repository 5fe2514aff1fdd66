#include "flags.h"

#include "config.h"
#include "features.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The build tree has bin, lib and include side by side, whatever the installed layout is.
static const char *folder(const char *installed, const char *in_build_tree) {
  bool is_installed = access(beside_program("../CMakeFiles"), F_OK) != 0;
  const char *path = beside_program(is_installed ? installed : in_build_tree);
  const char *resolved = realpath(path, NULL);
  return resolved ? resolved : path;
}

// NVIDIA's OpenCL driver needs what this spelling asks for: marked pointers and separate samplers.
const char *triple_of(const Options *options) {
  return options->gpu.family == PTX ? "nvptx64-nvidia-nvcl"
         : options->for_clover      ? "amdgcn-mesa-mesa3d"
                                    : "amdgcn-amd-amdhsa";
}

static void add_ptx_flags(List *flags, const Options *options) {
  ADD(flags, "-Wno-linker-warnings", text("-march=%s", options->gpu.name),
      text("--cuda-feature=+ptx%d", options->gpu.ptx_version), "-DFP_FAST_FMAF=1",
      "-DFP_FAST_FMA=1");
  // Sources that serve both languages take clang's macro for a sign of CUDA.
  ADD(flags, "-U__CUDA_ARCH__", text("-D__CLC_PTX_ARCH=%d0", options->gpu.generation));
  // Clang acts on -cl-denorms-are-zero only for amdgcn.
  if (options->flushes)
    ADD(flags, "-Xclang", "-fdenormal-fp-math-f32=preserve-sign");
  // The driver would not optimise PTX that has more than line numbers, or take a folder's name.
  if (options->has_debug_info)
    ADD(flags, "-gline-directives-only", "-fno-dwarf-directory-asm");
  // NVIDIA's compiler also fuses a product with a sum in a later statement.
  add(flags, "-ffp-contract=fast");
}

static void add_amdgcn_flags(List *flags, const Options *options) {
  add_text(flags, "-mcpu=%s", options->gpu.name);
  // ROCm before 6.2 does not load version 6, which only the generic GPUs need.
  if (!strstr(options->gpu.name, "generic"))
    add(flags, "-mcode-object-version=5");
  if (options->flushes)
    add(flags, "-cl-denorms-are-zero");
  if (options->has_debug_info)
    add(flags, "-g");
}

// Clang must be told of the extensions that it knows, and the others are only macros.
static void add_feature_flags(List *flags, const Options *options) {
  List features = features_of(options, 120);
  ADD(flags, "-Xclang", text("-cl-ext=-all,+%s", join(features, ",+")), "-Wno-ignored-pragmas");
  for (size_t i = 0; i < features.count; ++i)
    add_text(flags, "-D%s=1", features.items[i]);
  add(flags, "-D__OPENCL_VERSION__=300");
  if (has_images(options))
    add(flags, "-D__IMAGE_SUPPORT__=1");
}

// What the vendors' compilers accept. OpenCL 1.1 had the aligned names for a single half too.
static void add_lenient_flags(List *flags) {
  static const char *const roundings[] = {"", "_rte", "_rtz", "_rtp", "_rtn"};
  ADD(flags, "-fasm", "-Wno-unknown-warning-option", "-Wno-error=int-conversion",
      "-Wno-error=incompatible-pointer-types", "-Wno-error=implicit-int", "-Wno-error=return-type",
      "-Wno-error=return-mismatch", "-Wno-error=parentheses", "-Xclang", "-mlong-double-64",
      "-Dvloada_half=vload_half");
  for (size_t i = 0; i < COUNT(roundings); ++i)
    add_text(flags, "-Dvstorea_half%s=vstore_half%s", roundings[i], roundings[i]);
}

List clang_flags(const Options *options) {
  List flags = {0};
  // The library chooses among instructions by constants that must be folded, so there is no -O0.
  ADD(&flags, text("--target=%s", triple_of(options)), "-nogpulib",
      text("-O%c", options->level == '0' ? '1' : options->level),
      text("-cl-std=%s", options->standard ? options->standard : "CL1.2"));
  (options->gpu.family == PTX ? add_ptx_flags : add_amdgcn_flags)(&flags, options);
  if (options->level == '0')
    add(&flags, "-ffp-contract=off");
  if (options->rounds_correctly)
    add(&flags, "-cl-fp32-correctly-rounded-divide-sqrt");
  add_feature_flags(&flags, options);
  add_lenient_flags(&flags);
  add_list(&flags, options->clang_flags);
  add_text(&flags, "-I%s", folder(INCLUDE_FOLDER, "../include"));
  return flags;
}

List llvm_flags(const Options *options) {
  List flags = {0};
  // Programs cast between pointer types, which the vendors' compilers allow. This one flag also
  // covers the library and inputs that are bitcode.
  if (!options->aliases_strictly)
    add(&flags, "-enable-tbaa=false");
  if (options->gpu.family == AMDGCN) {
    // LLVM would replace calls of builtins by their names, with code that has other errors.
    add(&flags, "-amdgpu-simplify-libcall=false");
    // With it, a builtin that is not inlined changes registers that its caller takes to be kept.
    add(&flags, "-enable-ipra=false");
  } else {
    // OpenCL allows float division 2.5 ulp, and div.full has 2. Relaxed math has div.approx.
    add_text(&flags, "-nvptx-prec-divf32=%d", options->rounds_correctly ? 2 : !options->is_relaxed);
    // LLVM would move whole formulas down to their uses, and keep all their operands until then.
    add(&flags, "-instcombine-code-sinking=false");
    // A call or an indexed array puts a kernel's structs in memory, so NVIDIA's compiler inlines
    // and unrolls far more than LLVM does by itself. passes/optimize.c sets the limits.
    if (options->level == '3')
      ADD(&flags, "-inline-threshold=10000", "-unroll-threshold=1800", "-bonus-inst-threshold=4");
  }
  add_list(&flags, options->llvm_flags);
  return flags;
}

List library_files(const Options *options) {
  List files = options->libraries;
  const char *target = options->gpu.family == PTX ? "nvptx64--nvidiacl"
                       : options->for_clover      ? CLOVER_MODULE
                                                  : "amdgcn--amdhsa";
  if (!files.count)
    add_text(&files, "%s/%s%s.bc", folder(MODULE_FOLDER, "../lib/clc"), target,
             options->is_relaxed ? "-relaxed" : "");
  return files;
}

List embedding_flags(const Options *options) {
  List flags = {0};
  List for_clang = clang_flags(options);
  // In one run, that would reach the library's arithmetic too.
  for (size_t i = 0; i < for_clang.count; ++i)
    if (!equal(for_clang.items[i], "-ffp-contract=fast"))
      add(&flags, for_clang.items[i]);
  add(&flags, "-fgnu89-inline");
  List for_llvm = llvm_flags(options);
  for (size_t i = 0; i < for_llvm.count; ++i)
    ADD(&flags, "-mllvm", for_llvm.items[i]);
  List files = library_files(options);
  for (size_t i = 0; i < files.count; ++i)
    ADD(&flags, "-Xclang", "-mlink-builtin-bitcode", "-Xclang", files.items[i]);
  return flags;
}
