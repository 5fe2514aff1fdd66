// The devices that run what clcrt-cc compiles: gfx900, gfx1030-wave64, gfx803-clover, gfx900-rocm.
#include "rig/backend.h"
#include "rig/command.h"
#include "rig/interpreter/devices.h"
#include "rig/support.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  char *gpu_name;
  Gpu gpu;
  bool is_clover;
  bool links_rocm; // AMD's own library, in place of clcrt
} Target;

static void open_device(Device *device) {
  Target *target = device->state = allocate(1, sizeof(Target));
  char *words = text("%s", device->name);
  target->gpu_name = strsep(&words, "-");
  unsigned wave_size = 0;
  for (const char *word; (word = strsep(&words, "-"));) {
    if (strcmp(word, "wave64") == 0)
      wave_size = 64;
    else if (strcmp(word, "clover") == 0)
      target->is_clover = true;
    else if (strcmp(word, "rocm") == 0)
      target->links_rocm = true;
    else
      die("there is no device called %s", device->name);
  }
  target->gpu = interpreter_open(device, target->gpu_name, wave_size);
  device->description = text("the interpreter, as %s", device->name);
  device->links_bitcode = device->has_double = device->has_half = true;
  // That is clang's choice for a GPU on which subnormals are slow.
  device->flushes_float = target->gpu.generation < 9;
}

static void add_rocm_libraries(Command *command, const Target *target, bool flushes) {
  char *names = text("opencl ocml ockl oclc_isa_version_%s oclc_abi_version_400 oclc_daz_opt_%s "
                     "oclc_wavefrontsize64_%s oclc_finite_only_off oclc_unsafe_math_off "
                     "oclc_correctly_rounded_sqrt_off",
                     target->gpu_name + strlen("gfx"), flushes ? "on" : "off",
                     target->gpu.wave_size == 64 ? "on" : "off");
  for (char *rest = names, *name; (name = strsep(&rest, " "));)
    command_add(command, "--library=%s/%s.bc", ROCM_LIBRARIES, name);
  free(names);
}

static void compile(const Device *device, const char *input, const char *output,
                    const char *options) {
  const Target *target = device->state;
  Command command = {0};
  command_add(&command, "%s", CLCRT_CC);
  command_add(&command, "--gpu=%s", target->gpu_name);
  command_add(&command, "-cl-std=CL3.0");
  command_add(&command, "-w");
  if (target->gpu.generation >= 10 && target->gpu.wave_size == 64)
    command_add(&command, "-mwavefrontsize64");
  if (target->is_clover)
    command_add(&command, "--runtime=clover");
  // Clover links this module whatever the options are.
  if (target->is_clover && !strstr(options, "--library"))
    command_add(&command, "--library=%s/amdgcn-mesa-mesa3d.bc", MODULES);
  if (target->links_rocm)
    add_rocm_libraries(&command, target,
                       device->flushes_float || strstr(options, "-cl-denorms-are-zero"));
  command_add_words(&command, options);
  command_add(&command, "%s", input);
  command_add(&command, "-o%s", output);
  command_run(&command, NULL);
}

static char *disassemble(const Target *target, const char *path) {
  Command command = {0};
  command_add(&command, "%s", LLVM_OBJDUMP);
  command_add(&command, "--disassemble");
  command_add(&command, "--mcpu=%s", target->gpu_name);
  command_add(&command, "--mattr=+wavefrontsize%u", target->gpu.wave_size);
  command_add(&command, "%s", path);
  char *listing_path = text("%s.s", path);
  command_run(&command, listing_path);
  char *listing = read_file(listing_path, NULL);
  free(listing_path);
  return listing;
}

static Program *build(Device *device, const char *name, const char *source, const char *options) {
  char *path = prepared_path(device->name, name, options);
  char *input = text("%s.cl", path);
  write_file(input, source);
  compile(device, input, path, options);
  char *listing = disassemble(device->state, path);
  CodeObject *object = allocate(1, sizeof(CodeObject));
  *object = code_object_load(path, listing);
  free(listing);
  free(input);
  free(path);
  return (Program *)object;
}

static void release(Program *program) {
  code_object_free((CodeObject *)program);
  free(program);
}

static double run(Device *device, Program *program, const char *kernel, Range range,
                  const Buffer *buffers, size_t buffer_count) {
  const Target *target = device->state;
  double start = seconds_now();
  KernelCall call = {.kernel = kernel, .range = range};
  Machine machine = interpreter_begin(&target->gpu, &call, buffers, buffer_count);
  (target->is_clover ? launch_in_clover : launch_in_hsa)(&machine, (CodeObject *)program, &call);
  interpreter_end(&machine, buffers, buffer_count);
  return seconds_now() - start;
}

const Backend amdgcn_backend = {open_device, interpreter_set_mode, build, release, run};
