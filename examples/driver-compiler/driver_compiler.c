// The least that a driver's compiler does with clcrt: compile the kernel, answer the fma hook, link
// the library, and only then optimise, so that the answer folds away.
//
//   driver-compiler [--software-fma] GPU KERNEL.cl OUTPUT
//
// A GPU such as sm_75 gives PTX, and one such as gfx1030 an AMD code object.

#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

// The build says where these are.
#ifndef CLANG
#define CLANG "/usr/bin/clang"
#define LLVM_LINK "/usr/bin/llvm-link"
#define MODULE_DIR "/usr/lib/clc"
#endif

typedef struct {
  const char *gpu_prefix;
  char *triple;
  const char *gpu_option;
  char *feature;
  char *library;
  char *output_option;
} Target;

// PTX 7.4 serves GPUs up to sm_87.
static const Target targets[] = {
    {"sm_", "--target=nvptx64--nvidiacl", "-march=", "+ptx74", MODULE_DIR "/nvptx64--nvidiacl.bc",
     "-S"},
    {"gfx", "--target=amdgcn-amd-amdhsa", "-mcpu=", "+fp64", MODULE_DIR "/amdgcn--amdhsa.bc",
     "-nogpulib"},
};

static bool run(char *const command[]) {
  pid_t child;
  int status = 1;
  if (posix_spawn(&child, command[0], NULL, NULL, command, environ) == 0)
    waitpid(child, &status, 0);
  if (status != 0)
    fprintf(stderr, "driver-compiler: %s failed\n", command[0]);
  return status == 0;
}

// A strong definition takes the place of the library's weak one.
static bool write_hook(const char *path, bool has_fma) {
  FILE *file = fopen(path, "w");
  if (!file)
    return false;
  fprintf(file, "bool __clc_runtime_has_fma32(void) { return %d; }\n", has_fma);
  return fclose(file) == 0;
}

static bool compile(const Target *target, const char *gpu, bool has_fma, char *source,
                    char *output) {
  char hook[] = "/tmp/clcrt-hook-XXXXXX";
  char bitcode[] = "/tmp/clcrt-kernel-XXXXXX";
  char gpu_flag[64];
  snprintf(gpu_flag, sizeof gpu_flag, "%s%s", target->gpu_option, gpu);

  // clang-format off
  char *front_end[] = {
      CLANG, target->triple, gpu_flag, "-Xclang", "-target-feature", "-Xclang", target->feature,
      "-nogpulib", "-O3", "-Xclang", "-disable-llvm-passes", "-include", hook,
      "-emit-llvm", "-c", "-x", "cl", source, "-o", bitcode, NULL};
  char *linker[] = {
      LLVM_LINK, "--only-needed", "--internalize", bitcode, target->library, "-o", bitcode, NULL};
  char *back_end[] = {
      CLANG, target->triple, gpu_flag, "-Xclang", "-target-feature", "-Xclang", target->feature,
      target->output_option, "-O3", "-x", "ir", bitcode, "-o", output, NULL};
  // clang-format on
  bool compiled = close(mkstemp(hook)) == 0 && close(mkstemp(bitcode)) == 0 &&
                  write_hook(hook, has_fma) && run(front_end) && run(linker) && run(back_end);
  remove(hook);
  remove(bitcode);
  return compiled;
}

int main(int argc, char **argv) {
  bool has_fma = argc < 2 || strcmp(argv[1], "--software-fma") != 0;
  char **arguments = argv + (has_fma ? 1 : 2);
  if (argv + argc - arguments != 3) {
    fputs("Usage: driver-compiler [--software-fma] GPU KERNEL.cl OUTPUT\n", stderr);
    return 2;
  }
  for (size_t i = 0; i < sizeof targets / sizeof targets[0]; ++i)
    if (strncmp(arguments[0], targets[i].gpu_prefix, strlen(targets[i].gpu_prefix)) == 0)
      return compile(&targets[i], arguments[0], has_fma, arguments[1], arguments[2]) ? 0 : 1;
  fprintf(stderr, "driver-compiler: the GPU must be like sm_75 or gfx1030, not '%s'\n",
          arguments[0]);
  return 2;
}
