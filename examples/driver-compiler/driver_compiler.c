// The least that a driver's compiler does with clcrt: answer the fma hook in a source of its own,
// and have clcrt-cc build that together with the kernel.
//
//   driver-compiler [--software-fma] GPU KERNEL.cl OUTPUT
//
// A GPU such as sm_75 gives PTX, and one such as gfx1030 an AMD code object.

#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

// The build says where it is.
#ifndef CLCRT_CC
#define CLCRT_CC "clcrt-cc"
#endif

// A strong definition takes the place of the library's weak one. The command will read it from the
// standard input that it inherits.
static bool offer_hook(bool has_fma) {
  int ends[2];
  return pipe(ends) == 0 &&
         dprintf(ends[1], "bool __clc_runtime_has_fma32(void) { return %d; }\n", has_fma) > 0 &&
         close(ends[1]) == 0 && dup2(ends[0], STDIN_FILENO) >= 0;
}

int main(int argc, char **argv) {
  bool has_fma = argc < 2 || strcmp(argv[1], "--software-fma") != 0;
  char **arguments = argv + (has_fma ? 1 : 2);
  if (argv + argc - arguments != 3) {
    fputs("Usage: driver-compiler [--software-fma] GPU KERNEL.cl OUTPUT\n", stderr);
    return 2;
  }
  char *command[] = {CLCRT_CC, "--gpu",      arguments[0], "-o", arguments[2],
                     "--",     arguments[1], "-",          NULL};
  pid_t child;
  int status;
  if (!offer_hook(has_fma) || posix_spawnp(&child, command[0], NULL, NULL, command, environ) != 0 ||
      waitpid(child, &status, 0) < 0) {
    fputs("driver-compiler: cannot run " CLCRT_CC "\n", stderr);
    return 1;
  }
  return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}
