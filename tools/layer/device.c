#include "device.h"

#include "compiler.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

bool is_nvidia_3(const cl_icd_dispatch *table, cl_platform_id platform) {
  char name[sizeof "NVIDIA CUDA"] = "";
  cl_version version = 0;
  return table->clGetPlatformInfo(platform, CL_PLATFORM_NAME, sizeof name, name, NULL) == 0 &&
         strcmp(name, "NVIDIA CUDA") == 0 &&
         table->clGetPlatformInfo(platform, CL_PLATFORM_NUMERIC_VERSION, sizeof version, &version,
                                  NULL) == 0;
}

bool is_our_platform(cl_platform_id platform) { return platform && is_nvidia_3(&next, platform); }

bool is_our_device(cl_device_id device) {
  cl_platform_id platform = NULL;
  next.clGetDeviceInfo(device, CL_DEVICE_PLATFORM, sizeof(cl_platform_id), (void *)&platform, NULL);
  return is_our_platform(platform);
}

cl_device_id *our_devices(cl_context context, cl_uint *count) {
  size_t size = 0;
  if (next.clGetContextInfo(context, CL_CONTEXT_DEVICES, 0, NULL, &size) != CL_SUCCESS || !size)
    return NULL;
  *count = (cl_uint)(size / sizeof(cl_device_id));
  cl_device_id *devices = (cl_device_id *)allocate(size, 1);
  next.clGetContextInfo(context, CL_CONTEXT_DEVICES, size, (void *)devices, NULL);
  if (is_our_device(devices[0]))
    return devices;
  free((void *)devices);
  return NULL;
}

bool is_our_context(cl_context context) {
  cl_uint count;
  cl_device_id *devices = our_devices(context, &count);
  bool is_ours = devices != NULL;
  free((void *)devices);
  return is_ours;
}

// The lines that clcrt-cc answers with.
static Words ask_compiler(unsigned long generation, const char *question) {
  Request request = {0};
  if (generation)
    add_word(&request.arguments, "--gpu=sm_%lu", generation);
  add_word(&request.arguments, "%s", question);
  Bytes answer = {0};
  run_compiler(&request, (Results){.output = &answer});
  Words lines = split(string_of(answer), '\n');
  clear(&answer);
  clear_words(&request.arguments);
  return lines;
}

// PTX runs on every later GPU, so one that is too new for this LLVM takes an older one's.
static unsigned long newest_known_up_to(unsigned long generation) {
  Words gpus = ask_compiler(0, "--print-gpus");
  unsigned long newest = 0;
  for (size_t i = 0; i < gpus.count; ++i) {
    char *end = gpus.items[i];
    unsigned long known = starts_with(end, "sm_") ? strtoul(end + strlen("sm_"), &end, 10) : 0;
    if (!*end && known <= generation && known > newest)
      newest = known;
  }
  clear_words(&gpus);
  return newest ? newest : generation;
}

static bool compiles_for(unsigned long generation) {
  Request request = {.inputs = &(Bytes){0}, .input_count = 1, .is_source = true};
  add_word(&request.arguments, "--gpu=sm_%lu", generation);
  Verdict verdict = run_compiler(&request, (Results){0});
  clear_words(&request.arguments);
  return verdict == COMPILED;
}

static Words read_features(unsigned long generation) {
  Words features = {0};
  if (!compiles_for(generation))
    return features;
  Words lines = ask_compiler(generation, "--print-features");
  for (size_t i = 0; i < lines.count; ++i) {
    const char *space = strchr(lines.items[i], ' ');
    if (space && !starts_with(space + 1, "cl_clang_"))
      add_word(&features, "%s", space + 1);
  }
  clear_words(&lines);
  add_word(&features, "cl_khr_il_program");
  return features;
}

typedef struct Target {
  unsigned long generation; // the device's: 90 for sm_90
  unsigned long compiled_as;
  Words features;
  struct Target *next;
} Target;

static const Target *target_of(cl_device_id device) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static Target *targets;
  cl_uint major = 0;
  cl_uint minor = 0;
  next.clGetDeviceInfo(device, CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV, sizeof major, &major, NULL);
  next.clGetDeviceInfo(device, CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV, sizeof minor, &minor, NULL);
  unsigned long generation = 10UL * major + minor;

  pthread_mutex_lock(&lock);
  Target *target = targets;
  while (target && target->generation != generation)
    target = target->next;
  if (!target) {
    unsigned long compiled_as = newest_known_up_to(generation);
    target = allocate(1, sizeof(Target));
    *target = (Target){generation, compiled_as, read_features(compiled_as), targets};
    targets = target;
  }
  pthread_mutex_unlock(&lock);
  return target;
}

Words arguments_for(cl_device_id device) {
  Words arguments = {0};
  add_word(&arguments, "--gpu=sm_%lu", target_of(device)->compiled_as);
  return arguments;
}

Words features_of(cl_device_id device) { return target_of(device)->features; }
