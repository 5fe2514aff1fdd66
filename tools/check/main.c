// clcrt-check: holds a device's math builtins, whichever library supplies them, to the OpenCL C
// specification's limits.
//
// A faulty library can crash the driver, so all work on the device is done in child processes.
#include "math/batch.h"
#include "math/reference.h"
#include "rig/backend.h"
#include "rig/opencl.h"
#include "rig/support.h"

#include <fnmatch.h>
#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const char usage[] =
    "Usage: clcrt-check [OPTION...] [PATTERN...]\n"
    "Checks the math builtins of an OpenCL device against MPFR, with whichever library is in use.\n"
    "A pattern such as 'exp*.float' selects functions. To check clcrt: clcrt-run clcrt-check\n\n"
    "  --platform NAME  the OpenCL platform, as clinfo names it (default: rusticl, or\n"
    "                   NVIDIA's if rusticl has no device)\n"
    "  --device N       the platform's device, counted from 0\n"
    "  --help, --version\n\n"
    "Exit status: 0 if all are right, 1 if any is not, 2 if nothing could be checked.\n";

typedef struct {
  const char *platform;
  size_t device_index;
  char **patterns; // ends with NULL
} Settings;

// What the children tell their parent.
typedef struct {
  size_t next_subject;
  size_t checked;
  size_t wrong;
} Progress;

static Settings parse_settings(int argc, char **argv) {
  static const struct option options[] = {{"platform", required_argument, NULL, 'p'},
                                          {"device", required_argument, NULL, 'd'},
                                          {"help", no_argument, NULL, 'h'},
                                          {"version", no_argument, NULL, 'v'},
                                          {0}};
  Settings settings = {0};
  for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
    char *end;
    switch (option) {
    case 'p':
      settings.platform = optarg;
      break;
    case 'd':
      settings.device_index = strtoul(optarg, &end, 10);
      if (end == optarg || *end)
        die("--device takes a number, not '%s'", optarg);
      break;
    case 'h':
    case 'v':
      fputs(option == 'h' ? usage : "clcrt-check " CLCRT_VERSION "\n", stdout);
      exit(0);
    default:
      exit(2);
    }
  }
  settings.patterns = argv + optind;
  return settings;
}

static bool has_device(const char *platform) {
  cl_platform_id platforms[16];
  cl_uint count = 0;
  clGetPlatformIDs(COUNT(platforms), platforms, &count);
  for (cl_uint i = 0; i < count && i < COUNT(platforms); ++i) {
    char name[64] = "";
    clGetPlatformInfo(platforms[i], CL_PLATFORM_NAME, sizeof name, name, NULL);
    if (strcmp(name, platform) == 0)
      return clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 0, NULL, &count) == CL_SUCCESS;
  }
  return false;
}

static Device open_device(const Settings *settings) {
  const char *platform = settings->platform;
  if (!platform)
    platform = has_device("NVIDIA CUDA") && !has_device("rusticl") ? "NVIDIA CUDA" : "rusticl";
  Device device = {.name = platform, .mode_count = 1, .backend = &opencl_backend};
  device.is_mesa = strcmp(platform, "rusticl") == 0 || strcmp(platform, "Clover") == 0;
  opencl_attach(&device, platform, settings->device_index);
  return device;
}

static bool is_selected(const Settings *settings, size_t subject, const Device *device) {
  const Builtin *builtin = &builtins[subject % builtin_count];
  const Format *format = &formats[subject / builtin_count];
  char *name = text("%s.%s", builtin->name, format->name);
  bool matches = !settings->patterns[0];
  for (char **pattern = settings->patterns; *pattern; ++pattern)
    matches |= fnmatch(*pattern, name, 0) == 0;
  free(name);
  return matches && builtin_is_on(builtin, format, device);
}

static void print_row(size_t subject, const char *error, const char *verdict) {
  const Builtin *builtin = &builtins[subject % builtin_count];
  const Format *format = &formats[subject / builtin_count];
  printf("| %-12s | %-6s | %9s | %5g | %s |\n", builtin->name, format->name, error,
         builtin->limits[format->index], verdict);
}

// Returns the worst error, and sets where it was met.
static double worst_error(Device *device, const Inputs *inputs, Input *worst_input) {
  static const Overload scalar = {"scalar", 1, "private", false};
  char *source;
  size_t size;
  FILE *stream = open_memstream(&source, &size);
  write_pragma(stream, inputs->format);
  write_kernel(stream, inputs->builtin, inputs->format, &scalar);
  fclose(stream);
  Trial trial = {.device = device,
                 .program = device_build(device, inputs->builtin->name, source, "")};
  Batch batch = batch_create(inputs);
  batch_run(&batch, &trial, &scalar);

  Rules rules = {.builtin = inputs->builtin,
                 .format = inputs->format,
                 .flushes = inputs->format->index == FLOAT &&
                            (device->flushes_float || inputs->builtin->tier.flushes)};
  double worst = 0;
  for (size_t i = 0; i < inputs->count; ++i) {
    const Input *input = &inputs->items[i];
    double error =
        judge(&rules, input, reference_exact(rules.builtin, rules.format, input->arguments),
              batch_result(&batch, i));
    if (error > worst) {
      worst = error;
      *worst_input = *input;
    }
  }
  batch_free(&batch);
  device_release(device, trial.program);
  free(source);
  return worst;
}

static bool check_subject(Device *device, size_t subject) {
  // Staying within 1 is clcrt's own promise, and not the specification's.
  Builtin builtin = builtins[subject % builtin_count];
  builtin.within_one = false;
  Inputs inputs = {.builtin = &builtin, .format = &formats[subject / builtin_count]};
  Random random = {1};
  inputs_add_specials(&inputs);
  inputs_add_random(&inputs, &random, 2 * (size_t)BATCH_MULTIPLE - inputs.count % BATCH_MULTIPLE);

  Input at = {0};
  double worst = worst_error(device, &inputs, &at);
  bool is_right = worst <= builtin.limits[inputs.format->index];
  char *error = text("%.3g", worst);
  char *arguments = input_text(&builtin, &at);
  char *verdict = text("WRONG at (%s)", arguments);
  print_row(subject, error, is_right ? "ok" : verdict);
  free(verdict);
  free(arguments);
  free(error);
  free(inputs.items);
  return is_right;
}

static void check_remaining(const Settings *settings, Progress *progress) {
  Device device = open_device(settings);
  for (; progress->next_subject < builtin_count * FORMAT_COUNT; ++progress->next_subject) {
    if (!is_selected(settings, progress->next_subject, &device))
      continue;
    progress->wrong += !check_subject(&device, progress->next_subject);
    ++progress->checked;
  }
}

static void print_heading(const Settings *settings, Progress *progress) {
  Device device = open_device(settings);
  bool is_clcrt = opencl_runs_clcrt(&device);
  size_t *first = &progress->next_subject;
  while (!is_selected(settings, *first, &device))
    if (++*first == builtin_count * FORMAT_COUNT)
      die("no function of this device matches");
  printf("clcrt-check %s on %s, with %s\n\n", CLCRT_VERSION, device.description,
         is_clcrt ? "clcrt" : "a library other than clcrt");
  puts("| Function     | Type   | Worst ulp | Limit | Verdict |\n|---|---|---:|---:|---|");
}

// Returns the child's wait status.
static int in_child(void (*work)(const Settings *, Progress *), const Settings *settings,
                    Progress *progress) {
  pid_t child = fork();
  if (child == 0) {
    work(settings, progress);
    _exit(0);
  }
  int status;
  if (child < 0 || waitpid(child, &status, 0) < 0)
    die("cannot start a process");
  return status;
}

int main(int argc, char **argv) {
  Settings settings = parse_settings(argc, argv);
  setvbuf(stdout, NULL, _IOLBF, 0);
  Progress *progress = allocate_shared(sizeof(Progress));
  int status = in_child(print_heading, &settings, progress);
  if (WIFSIGNALED(status))
    die("the driver crashed while starting (%s); its builtin library may be damaged",
        strsignal(WTERMSIG(status)));
  if (status != 0)
    return 2;

  while ((status = in_child(check_remaining, &settings, progress)) != 0) {
    print_row(progress->next_subject++, "", WIFSIGNALED(status) ? "CRASHES" : "DOES NOT RUN");
    ++progress->checked;
    ++progress->wrong;
  }
  printf("\n%zu of %zu are right.\n", progress->checked - progress->wrong, progress->checked);
  return progress->wrong != 0;
}
