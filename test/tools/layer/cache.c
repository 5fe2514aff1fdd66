// The cache of kernels, and the manners of a build inside someone's program. On the stand-in only.
#include "harness.h"

#include <errno.h>
#include <glob.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char includes_value[] =
    "#include <value.h>\nkernel void k(global int *p) { *p = VALUE; }";
static const char plain[] = "kernel void k(global int *p) { *p = 777; }";

static void expect_value(const char *source, const char *options, const char *value) {
  OK(clReleaseProgram(built(source, options)));
  CHECK(strstr(record->ptx[0], value));
}

// The compiler cannot run without a temporary folder.
static bool is_cached(const char *source, const char *options) {
  CHECK(rename("tmp", "tmp-away") == 0);
  cl_program program = from_source(source);
  cl_int status = clBuildProgram(program, 0, NULL, options, NULL, NULL);
  CHECK(status == CL_SUCCESS || log_has(program, "cannot write"));
  OK(clReleaseProgram(program));
  CHECK(rename("tmp-away", "tmp") == 0);
  return status == CL_SUCCESS;
}

static void use_cache(const char *name) {
  ASK(clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS); // This has entries of its own.
  char path[4096];
  CHECK(mkdir(name, 0700) == 0 && realpath(name, path));
  setenv("XDG_CACHE_HOME", path, 1);
}

static size_t count_files(const char *pattern) {
  glob_t found;
  size_t count = glob(pattern, 0, NULL, &found) == 0 ? found.gl_pathc : 0;
  globfree(&found);
  return count;
}

CASE(cache_keys) {
  static const char options[] = "-I first -I \"the second\"";
  CHECK(mkdir("first", 0700) == 0 && mkdir("the second", 0700) == 0);
  write_text("the second/value.h", "#define VALUE 111");
  expect_value(includes_value, options, "111");
  CHECK(is_cached(includes_value, options));
  CHECK(!is_cached(includes_value, "-I first -I \"the second\" -w"));
  write_text("the second/value.h", "#define VALUE 222");
  CHECK(!is_cached(includes_value, options));
  write_text("the second/value.h", "#define VALUE 111");
  CHECK(is_cached(includes_value, options));
  write_text("first/value.h", "#define VALUE 333 // __TIME__");
  expect_value(includes_value, options, "333");
  CHECK(!is_cached(includes_value, options));
}

CASE(cache_damage) {
  use_cache("damaged");
  expect_value(plain, NULL, "777");
  glob_t found;
  CHECK(glob("damaged/clcrt/kernels/*", 0, NULL, &found) == 0 && found.gl_pathc == 1);
  FILE *entry = fopen(found.gl_pathv[0], "r+");
  CHECK(entry);
  char bytes[1 << 14];
  size_t size = fread(bytes, 1, sizeof bytes, entry);
  for (size_t i = 0; i < size; i += 7) {
    CHECK(pwrite(fileno(entry), &(char){(char)~bytes[i]}, 1, (off_t)i) == 1 &&
          !is_cached(plain, NULL));
    CHECK(ftruncate(fileno(entry), (off_t)i) == 0 && !is_cached(plain, NULL));
    CHECK(pwrite(fileno(entry), bytes, size, 0) == (ssize_t)size);
  }
  CHECK(is_cached(plain, NULL) && ftruncate(fileno(entry), 9) == 0);
  fclose(entry);
  globfree(&found);

  // With room for one entry, what a killed writer left goes too.
  write_text("damaged/clcrt/kernels/0123456789abcdef.killed", "half an entry");
  snprintf(bytes, sizeof bytes, "%f", (double)(size + 5) / 0x1p20);
  setenv("CLCRT_CACHE_SIZE", bytes, 1);
  expect_value(plain, NULL, "777");
  CHECK(is_cached(plain, NULL) && count_files("damaged/clcrt/kernels/*") == 1);
  setenv("CLCRT_CACHE_SIZE", "0", 1);
  CHECK(!is_cached(plain, NULL));
  unsetenv("CLCRT_CACHE_SIZE");
}

// The source and the PTX each fit the limit on a file's size, and an entry, with both, does not.
CASE(cache_full) {
  enum { LIMIT = 1 << 18 };
  use_cache("full");
  char *source;
  CHECK(asprintf(&source, "%*s", LIMIT - 1, plain) > 0);
  struct rlimit unlimited;
  getrlimit(RLIMIT_FSIZE, &unlimited);
  CHECK(setrlimit(RLIMIT_FSIZE, &(struct rlimit){LIMIT, unlimited.rlim_max}) == 0);
  expect_value(source, NULL, "777");
  setrlimit(RLIMIT_FSIZE, &unlimited);
  EXPECT(count_files("full/clcrt/kernels/*"), 0);
  free(source);
}

static volatile sig_atomic_t children_ended;
static void count_child(int signal_number) { children_ended += signal_number == SIGCHLD; }

CASE(manners) {
  setenv("CLCRT_CACHE_SIZE", "0", 1);
  size_t descriptors = count_files("/proc/self/fd/*");
  size_t files = count_files("*");
  char **environment = environ;
  signal(SIGCHLD, count_child);
  expect_value(plain, NULL, "777");
  EXPECT(children_ended, 0);
  CHECK(signal(SIGCHLD, SIG_IGN) == count_child);
  expect_value(plain, NULL, "777");
  CHECK(signal(SIGCHLD, SIG_DFL) == SIG_IGN);
  CHECK(waitpid(-1, NULL, WNOHANG | __WALL) < 0 && errno == ECHILD);
  sigset_t blocked;
  CHECK(pthread_sigmask(SIG_BLOCK, NULL, &blocked) == 0 && !sigismember(&blocked, SIGINT));
  CHECK(environ == environment && count_files("*") == files && count_files("tmp/*") == 0);
  EXPECT(count_files("/proc/self/fd/*"), descriptors);
  unsetenv("CLCRT_CACHE_SIZE");
}

enum { THREADS = 4 };
static int builds_a_thread;

static void *build_often(void *shared) {
  for (int i = 0; i < builds_a_thread; ++i) {
    cl_program program = built(plain, NULL);
    cl_kernel kernel = kernel_of(program, "k");
    OK(clReleaseProgram(program));
    CHECK(!strcmp(ASK(clGetKernelArgInfo, kernel, 0, CL_KERNEL_ARG_NAME)->string, "p"));
    OK(clReleaseKernel(kernel));

    cl_int status = clBuildProgram(shared, 0, NULL, NULL, NULL, NULL);
    CHECK(status == CL_SUCCESS || status == CL_INVALID_OPERATION);
    OK(clReleaseKernel(kernel_of(shared, "k")));
  }
  return NULL;
}

// The threads start on an empty cache, and so all write one entry.
static void build_in_threads(const char *cache, int builds) {
  use_cache(cache);
  size_t descriptors = count_files("/proc/self/fd/*");
  builds_a_thread = builds / THREADS;
  cl_program shared = from_source(plain);
  pthread_t threads[THREADS];
  for (int i = 0; i < THREADS; ++i)
    CHECK(pthread_create(&threads[i], NULL, build_often, shared) == 0);
  for (int i = 0; i < THREADS; ++i)
    pthread_join(threads[i], NULL);
  OK(clReleaseProgram(shared));
  CHECK(is_cached(plain, NULL));
  EXPECT(count_files("/proc/self/fd/*"), descriptors);
}

CASE(threads) { build_in_threads("threads", 200); }

CASE(ten_thousand_builds) { build_in_threads("many", 10000); }
