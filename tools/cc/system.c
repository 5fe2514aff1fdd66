#include "system.h"

#include "config.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LARGEST_FILE_MIB = 1024 };

static Bytes read_all(int file, const char *name) {
  Bytes contents = {0};
  for (size_t room = 0;;) {
    if (contents.size >= (size_t)LARGEST_FILE_MIB << 20)
      fail(BAD_PROGRAM, "%s reaches the limit of %d MiB", name, LARGEST_FILE_MIB);
    if (contents.size == room) {
      room = room ? 2 * room : 1 << 16;
      contents.data = resize(contents.data, room + 1, 1);
    }
    ssize_t count = read(file, contents.data + contents.size, room - contents.size);
    if (count < 0)
      fail(BAD_SYSTEM, "cannot read %s: %s", name, strerror(errno));
    if (count == 0)
      break;
    contents.size += (size_t)count;
  }
  contents.data[contents.size] = 0;
  return contents;
}

Bytes read_file(const char *path) {
  if (equal(path, "-"))
    return read_all(STDIN_FILENO, "standard input");
  int file = open(path, O_RDONLY);
  if (file < 0)
    fail(BAD_SYSTEM, "cannot read %s: %s", path, strerror(errno));
  Bytes contents = read_all(file, path);
  close(file);
  return contents;
}

static bool write_all(int file, Bytes contents) {
  for (size_t done = 0; done < contents.size;) {
    ssize_t count = write(file, contents.data + done, contents.size - done);
    if (count < 0)
      return false;
    done += (size_t)count;
  }
  return true;
}

static bool replace_file(const char *path, Bytes contents) {
  char *draft = text("%s/.clcrt-cc-XXXXXX", dirname(text("%s", path)));
  int file = mkstemp(draft);
  if (file < 0)
    return false;
  mode_t mask = umask(0);
  umask(mask);
  if (write_all(file, contents) && fchmod(file, 0666 & ~mask) == 0 && close(file) == 0 &&
      rename(draft, path) == 0)
    return true;
  int cause = errno;
  unlink(draft);
  errno = cause;
  return false;
}

void write_file(const char *path, Bytes contents) {
  struct stat status;
  char target[PATH_MAX];
  bool written;
  if (equal(path, "-")) {
    written = write_all(STDOUT_FILENO, contents);
  } else if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
    int device = open(path, O_WRONLY);
    written = device >= 0 && write_all(device, contents) && close(device) == 0;
  } else {
    written = replace_file(realpath(path, target) ? target : path, contents);
  }
  if (!written)
    fail(BAD_SYSTEM, "cannot write %s: %s", path, strerror(errno));
}

static int open_memory(Bytes contents) {
  int file = memfd_create("clcrt-cc", 0);
  if (file < 0 || !write_all(file, contents) || lseek(file, 0, SEEK_SET) != 0)
    fail(BAD_SYSTEM, "cannot make a file in memory: %s", strerror(errno));
  return file;
}

const char *memory_file(Bytes contents) { return text("/proc/self/fd/%d", open_memory(contents)); }

const char *beside_command(const char *relative_path) {
  char path[PATH_MAX];
  if (!realpath("/proc/self/exe", path))
    fail(BAD_SYSTEM, "cannot read /proc/self/exe: %s", strerror(errno));
  char *joined = text("%s/%s", dirname(path), relative_path);
  return realpath(joined, path) ? text("%s", path) : joined;
}

static const struct {
  const char *path, *variable, *package;
} tools[] = {
    [CLANG] = {CLANG_PATH, "CLCRT_CLANG", "clang"},
    [LLD] = {LLD_PATH, "CLCRT_LLD", "lld"},
    [LLVM_SPIRV] = {LLVM_SPIRV_PATH, "CLCRT_LLVM_SPIRV", "llvm-spirv"},
};

bool shows_commands;

Bytes run_tool(Tool tool, List arguments, Bytes input, Failure failure) {
  const char *chosen = getenv(tools[tool].variable);
  const char *path = chosen && *chosen ? chosen : tools[tool].path;
  List command = {0};
  add(&command, path);
  add_list(&command, arguments);
  if (shows_commands)
    fprintf(stderr, "%s\n", join(command, " "));

  int in = open_memory(input);
  int out = open_memory((Bytes){0});
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out, STDOUT_FILENO);
  // A parent that ignores this signal would pass that on, and the tool's status would be lost.
  signal(SIGCHLD, SIG_DFL);
  pid_t child;
  int error = posix_spawnp(&child, path, &actions, NULL, (char **)command.items, environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error)
    fail(BAD_SYSTEM, "cannot run %s: %s; install %s-%d, or name it in %s", path, strerror(error),
         tools[tool].package, LLVM_MAJOR, tools[tool].variable);

  int status;
  if (waitpid(child, &status, 0) < 0)
    fail(BAD_SYSTEM, "cannot wait for %s: %s", path, strerror(errno));
  if (WIFSIGNALED(status))
    fail(failure, "%s stopped: %s", path, strsignal(WTERMSIG(status)));
  if (WEXITSTATUS(status) != 0)
    exit((int)failure);
  lseek(out, 0, SEEK_SET);
  Bytes output = read_all(out, "the compiled program");
  close(in);
  close(out);
  return output;
}
