#include "rig/model/launch.h"

#include "rig/model/group.h"
#include "rig/support.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

unsigned model_workers = 1;

unsigned model_dimensions;
size_t model_global_size[3];
size_t model_global_offset[3];
unsigned model_enqueued_local_size[3];
unsigned model_group_count[3];
unsigned model_group_id[3];

static void set_range(Range range) {
  model_dimensions = range.dimensions;
  for (unsigned d = 0; d < 3; ++d) {
    bool is_used = d < range.dimensions;
    size_t global = is_used ? range.global[d] : 1;
    size_t local = is_used ? range.local[d] : 1;
    if (local == 0)
      die("the launch has no group size in dimension %u", d);
    model_global_size[d] = global;
    model_global_offset[d] = is_used ? range.offset[d] : 0;
    model_enqueued_local_size[d] = (unsigned)local;
    model_group_count[d] = (unsigned)((global + local - 1) / local);
  }
}

static void run_share(unsigned worker, Kernel *kernel, void *const arguments[MAX_BUFFERS]) {
  size_t total = (size_t)model_group_count[0] * model_group_count[1] * model_group_count[2];
  for (size_t group = worker; group < total; group += model_workers) {
    unsigned size[3];
    size_t rest = group;
    for (unsigned d = 0; d < 3; rest /= model_group_count[d++]) {
      unsigned enqueued = model_enqueued_local_size[d];
      model_group_id[d] = (unsigned)(rest % model_group_count[d]);
      size_t left = model_global_size[d] - (size_t)model_group_id[d] * enqueued;
      size[d] = left < enqueued ? (unsigned)left : enqueued;
    }
    model_run_group(kernel, arguments, size);
  }
}

static void *shared_copy(const void *data, size_t size) {
  void *copy = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (copy == MAP_FAILED)
    die("cannot share a buffer of %zu bytes", size);
  return memcpy(copy, data, size);
}

static void run_workers(Kernel *kernel, void *const arguments[MAX_BUFFERS]) {
  pid_t *workers = allocate(model_workers, sizeof(pid_t));
  atomic_uint *started = shared_copy(&(unsigned){0}, sizeof(atomic_uint));
  fflush(NULL);
  for (unsigned i = 0; i < model_workers; ++i) {
    workers[i] = fork();
    if (workers[i] < 0) {
      *started = model_workers;
      die("cannot start a worker of the model");
    }
    if (workers[i] == 0) {
      // A short kernel would otherwise end before the next worker began.
      for (++*started; *started < model_workers;)
        ;
      run_share(i, kernel, arguments);
      exit(0);
    }
  }
  for (unsigned i = 0; i < model_workers; ++i) {
    int status = 1;
    waitpid(workers[i], &status, 0);
    if (status != 0)
      die("a worker of the model failed");
  }
  munmap(started, sizeof(atomic_uint));
  free(workers);
}

void model_launch(Kernel *kernel, Range range, const Buffer *buffers, size_t buffer_count) {
  set_range(range);
  void *arguments[MAX_BUFFERS] = {0};
  for (size_t i = 0; i < buffer_count; ++i)
    arguments[i] =
        model_workers == 1 ? buffers[i].data : shared_copy(buffers[i].data, buffers[i].size);
  if (model_workers == 1) {
    run_share(0, kernel, arguments);
    return;
  }
  run_workers(kernel, arguments);
  for (size_t i = 0; i < buffer_count; ++i) {
    memcpy(buffers[i].data, arguments[i], buffers[i].size);
    munmap(arguments[i], buffers[i].size);
  }
}
