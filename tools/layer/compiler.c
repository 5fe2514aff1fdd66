#include "compiler.h"

#include "cache.h"
#include "includes.h"
#include "process.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char library_folder[PATH_MAX];

void locate_compiler(void) {
  Dl_info library;
  if (dladdr(library_folder, &library) && realpath(library.dli_fname, library_folder))
    *strrchr(library_folder, '/') = '\0';
}

static char *installed(const char *path) {
  return *path == '/' ? format("%s", path) : format("%s/%s", library_folder, path);
}

static void append_string(Bytes *key, const char *string) {
  append_field(key, string, string ? strlen(string) : 0);
}

// All that settles the result, but for the included files.
static Bytes key_of(const Request *request) {
  static const char *const tools[] = {CLCRT_CC, CLCRT_CLANG, CLCRT_MODULES "/nvptx64--nvidiacl.bc",
                                      CLCRT_MODULES "/nvptx64--nvidiacl-relaxed.bc"};
  static const char *const variables[] = {"CPATH", "C_INCLUDE_PATH", "CCC_OVERRIDE_OPTIONS",
                                          "CLCRT_CLANG", "CLCRT_LLVM_SPIRV"};
  Bytes key = {0};
  append_format(&key, "clcrt %s %zu %zu %zu %d %d\n", CLCRT_VERSION, request->arguments.count,
                request->input_count, request->header_count, request->is_source,
                request->describes_kernels);
  for (size_t i = 0; i < COUNT(tools); ++i) {
    char *path = installed(tools[i]);
    struct stat status = {0};
    stat(path, &status);
    append_format(&key, "%s %lld %lld.%ld\n", path, (long long)status.st_size,
                  (long long)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
    free(path);
  }
  for (size_t i = 0; i < COUNT(variables); ++i)
    append_string(&key, getenv(variables[i]));
  for (size_t i = 0; i < request->arguments.count; ++i)
    append_string(&key, request->arguments.items[i]);
  for (size_t i = 0; i < request->input_count; ++i)
    append_field(&key, request->inputs[i].data, request->inputs[i].size);
  for (size_t i = 0; i < request->header_count; ++i) {
    append_string(&key, request->headers[i].name);
    append_field(&key, request->headers[i].text.data, request->headers[i].text.size);
  }
  return key;
}

// The fields of a cache entry. All but the stamps are files that the command writes.
enum { OUTPUT, KERNELS, LOG, STAMPS, FIELD_COUNT };
enum { RULE = STAMPS, OVERLAY, FIRST_INPUT };

typedef struct {
  const Request *request;
  Bytes key;
  Bytes fields[FIELD_COUNT];
  Verdict verdict;
  Words files; // in a folder of the run's own: those above, the inputs and the headers
  Words command;
} Run;

// A header's name may hold any folders, so clang is given a map of names and no file is made under
// one. The first of two with one name counts, as OpenCL asks.
static bool write_overlay(const char *path, const Request *request, char *const *header_files) {
  Bytes map = {0};
  append_format(&map, "{version: 0, use-external-names: false, overlay-relative: true, roots: [\n");
  for (size_t i = 0; i < request->header_count; ++i) {
    const char *name = request->headers[i].name;
    append_format(&map, "{type: file, name: '%s", *name == '/' ? "" : EMBEDDED_FOLDER "/");
    for (; *name; ++name)
      append_format(&map, *name == '\'' ? "'%c" : "%c", *name);
    append_format(&map, "', external-contents: '%s'},\n", basename(header_files[i]));
  }
  append_format(&map, "]}\n");
  bool is_written = write_file(path, map);
  clear(&map);
  return is_written;
}

static bool write_inputs(Run *run, const char *folder) {
  const Request *request = run->request;
  for (size_t i = 0; i < FIRST_INPUT + request->input_count + request->header_count; ++i)
    add_word(&run->files, "%s/%zu", folder, i);
  char **file = run->files.items + FIRST_INPUT;
  bool is_written = write_overlay(run->files.items[OVERLAY], request, file + request->input_count);
  for (size_t i = 0; i < request->input_count; ++i)
    is_written = is_written && write_file(*file++, request->inputs[i]);
  for (size_t i = 0; i < request->header_count; ++i)
    is_written = is_written && write_file(*file++, request->headers[i].text);
  return is_written;
}

static void add_pair(Words *command, const char *option, const char *value) {
  add_word(command, "%s", option);
  add_word(command, "%s", value);
}

static void write_command(Run *run) {
  const Request *request = run->request;
  char **files = run->files.items;
  Words *command = &run->command;
  char *compiler = installed(CLCRT_CC);
  add_word(command, "%s", compiler);
  free(compiler);
  if (request->header_count) {
    add_pair(command, "-Xclang", "-ivfsoverlay");
    add_pair(command, "-Xclang", files[OVERLAY]);
    add_pair(command, "-I", EMBEDDED_FOLDER);
  }
  add_words(command, request->arguments);
  if (request->describes_kernels)
    add_pair(command, "--kernel-info", files[KERNELS]);
  if (request->is_source) {
    add_word(command, "-MD");
    add_pair(command, "-MF", files[RULE]);
    add_pair(command, "-MT", "program");
  }
  // Source comes on the standard input, so that it lies in the program's working folder.
  for (size_t i = 0; i < request->input_count; ++i)
    add_word(command, "%s", request->is_source ? "-" : files[FIRST_INPUT + i]);
}

static Verdict execute(Run *run) {
  char **files = run->files.items;
  const char *input = run->request->is_source ? files[FIRST_INPUT] : "/dev/null";
  int status = run_command(run->command.items, input, files[OUTPUT], files[LOG]);
  read_file(files[LOG], &run->fields[LOG]);
  if (status >= COMMAND_NOT_STARTED)
    append_format(&run->fields[LOG], "clcrt: %s %s\n", run->command.items[0],
                  status == COMMAND_NOT_STARTED ? "cannot be started" : "was killed");
  if (status != 0)
    return status == 1 ? BAD_PROGRAM : status == 2 ? BAD_OPTION : NO_COMPILER;
  bool is_read =
      read_file(files[OUTPUT], &run->fields[OUTPUT]) &&
      (!run->request->describes_kernels || read_file(files[KERNELS], &run->fields[KERNELS]));
  return is_read ? COMPILED : NO_COMPILER;
}

// Without -cl-std a program is OpenCL C 1.2. But NVIDIA's compiler then takes 3.0, and programs
// rely on that. If neither will do, the first diagnostics stand.
static void retry_as_3_0(Run *run) {
  for (size_t i = 0; i < run->command.count; ++i)
    if (starts_with(run->command.items[i], "-cl-std="))
      return;
  Bytes first_log = run->fields[LOG];
  run->fields[LOG] = (Bytes){0};
  add_word(&run->command, "-cl-std=CL3.0");
  if (execute(run) == COMPILED) {
    run->verdict = COMPILED;
    clear(&first_log);
  } else {
    clear(&run->fields[LOG]);
    run->fields[LOG] = first_log;
  }
}

static bool stamp_source(Run *run, struct timespec start) {
  const Request *request = run->request;
  bool is_sound = !is_volatile(request->inputs[0]);
  for (size_t i = 0; i < request->header_count; ++i)
    is_sound = is_sound && !is_volatile(request->headers[i].text);
  Bytes rule = {0};
  is_sound = is_sound && read_file(run->files.items[RULE], &rule) &&
             stamp_includes(string_of(rule), request->arguments, start, &run->fields[STAMPS]);
  clear(&rule);
  return is_sound;
}

static void *compile_and_store(void *argument) {
  Run *run = argument;
  const char *temporary = getenv("TMPDIR");
  char *folder = format("%s/clcrt-XXXXXX", temporary && *temporary ? temporary : P_tmpdir);
  if (mkdtemp(folder) && write_inputs(run, folder)) {
    struct timespec start;
    clock_gettime(CLOCK_REALTIME, &start);
    write_command(run);
    run->verdict = execute(run);
    if (run->verdict == BAD_PROGRAM && run->request->is_source)
      retry_as_3_0(run);
    if (run->verdict == COMPILED && (!run->request->is_source || stamp_source(run, start)))
      cache_store(run->key, run->fields, FIELD_COUNT);
  } else {
    append_format(&run->fields[LOG], "clcrt: cannot write in %s: %s\n", folder, strerror(errno));
  }
  for (size_t i = 0; i < run->files.count; ++i)
    unlink(run->files.items[i]);
  rmdir(folder);
  free(folder);
  return NULL;
}

Verdict run_compiler(const Request *request, Results results) {
  Run run = {.request = request, .key = key_of(request), .verdict = NO_COMPILER};
  if (cache_fetch(run.key, run.fields, FIELD_COUNT) && stamps_hold(run.fields[STAMPS])) {
    run.verdict = COMPILED;
  } else {
    for (size_t i = 0; i < FIELD_COUNT; ++i)
      clear(&run.fields[i]);
    without_signals(compile_and_store, &run);
  }
  Bytes *const wanted[FIELD_COUNT] = {results.output, results.kernels, results.log};
  for (size_t i = 0; i < FIELD_COUNT; ++i) {
    if (wanted[i])
      append(wanted[i], run.fields[i].data, run.fields[i].size);
    clear(&run.fields[i]);
  }
  clear_words(&run.command);
  clear_words(&run.files);
  clear(&run.key);
  return run.verdict;
}
