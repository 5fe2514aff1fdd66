// The programs that were prepared for nvidia, launched through CUDA's driver. Its library is loaded
// by name, so that the tests build without CUDA.
#include "rig/backend.h"

#include "rig/support.h"

#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>

typedef void Function(void);

static Function *find(const char *name) {
  static void *library;
  if (!library)
    library = dlopen("libcuda.so.1", RTLD_NOW);
  union {
    void *address;
    Function *function;
  } symbol = {library ? dlsym(library, name) : NULL};
  if (!symbol.address)
    die("CUDA's driver was not found: %s", dlerror());
  return symbol.function;
}

static void check(int status, const char *name) {
  if (status != 0)
    die("CUDA error %d from %s", status, name);
}

#define CUDA(NAME, PARAMETERS, ...) check(((int(*) PARAMETERS)find(#NAME))(__VA_ARGS__), #NAME)

static void open_cuda(Device *device) {
  int id;
  void *context;
  char name[256];
  CUDA(cuInit, (unsigned), 0);
  CUDA(cuDeviceGet, (int *, int), &id, 0);
  CUDA(cuDeviceGetName, (char *, int, int), name, sizeof name, id);
  CUDA(cuDevicePrimaryCtxRetain, (void **, int), &context, id);
  CUDA(cuCtxSetCurrent, (void *), context);
  device->description = text("%s, through CUDA", name);
  device->links_bitcode = device->has_double = device->has_half = true;
}

static Program *build(Device *device, const char *name, const char *source, const char *options) {
  (void)device;
  (void)source;
  char *path = prepared_path("nvidia", name, options);
  char *ptx = read_file(path, NULL);
  Program *program;
  CUDA(cuModuleLoadData, (Program **, const char *), &program, ptx);
  free(ptx);
  free(path);
  return program;
}

static void release(Program *program) { CUDA(cuModuleUnload, (Program *), program); }

static double run(Device *device, Program *program, const char *kernel, Range range,
                  const Buffer *buffers, size_t buffer_count) {
  (void)device;
  unsigned grid[3] = {1, 1, 1};
  unsigned block[3] = {1, 1, 1};
  for (unsigned d = 0; d < range.dimensions; ++d) {
    if (range.offset[d] != 0 || range.global[d] % range.local[d] != 0)
      die("a CUDA launch has whole groups and no offset");
    grid[d] = (unsigned)(range.global[d] / range.local[d]);
    block[d] = (unsigned)range.local[d];
  }
  uint64_t copies[MAX_BUFFERS];
  void *arguments[MAX_BUFFERS];
  for (size_t i = 0; i < buffer_count; ++i) {
    CUDA(cuMemAlloc_v2, (uint64_t *, size_t), &copies[i], buffers[i].size);
    CUDA(cuMemcpyHtoD_v2, (uint64_t, void *, size_t), copies[i], buffers[i].data, buffers[i].size);
    arguments[i] = &copies[i];
  }

  void *function;
  CUDA(cuModuleGetFunction, (void **, Program *, const char *), &function, program, kernel);
  double start = seconds_now();
  CUDA(cuLaunchKernel,
       (void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, void *,
        void **, void **),
       function, grid[0], grid[1], grid[2], block[0], block[1], block[2], 0, NULL, arguments, NULL);
  CUDA(cuStreamSynchronize, (void *), NULL);
  double seconds = seconds_now() - start;

  for (size_t i = 0; i < buffer_count; ++i) {
    CUDA(cuMemcpyDtoH_v2, (void *, uint64_t, size_t), buffers[i].data, copies[i], buffers[i].size);
    CUDA(cuMemFree_v2, (uint64_t), copies[i]);
  }
  return seconds;
}

const Backend cuda_backend = {open_cuda, NULL, build, release, run};
