#include "objects.h"

#include <search.h>
#include <stdlib.h>

typedef struct {
  cl_kernel handle;
  Program *program;
  size_t references;
} Kernel;

// The lock guards the two trees and the counts of references. A record leaves its tree before the
// driver may give its handle to another object.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *programs;
static void *kernels;

// Both kinds of record begin with their handle.
static int by_handle(const void *a, const void *b) {
  uintptr_t first = (uintptr_t)*(void *const *)a;
  uintptr_t second = (uintptr_t)*(void *const *)b;
  return (first > second) - (first < second);
}

static void enter(void **tree, void *record) {
  pthread_mutex_lock(&lock);
  checked(tsearch(record, tree, by_handle));
  pthread_mutex_unlock(&lock);
}

static void *find(void *const *tree, void *handle) {
  pthread_mutex_lock(&lock);
  void **node = (void **)tfind((void *)&handle, tree, by_handle);
  void *record = node ? *node : NULL;
  pthread_mutex_unlock(&lock);
  return record;
}

static void retain(size_t *references) {
  pthread_mutex_lock(&lock);
  ++*references;
  pthread_mutex_unlock(&lock);
}

// Returns whether that was the last reference.
static bool release(void **tree, void *record, size_t *references) {
  pthread_mutex_lock(&lock);
  bool is_last = --*references == 0;
  if (is_last)
    tdelete(record, tree, by_handle);
  pthread_mutex_unlock(&lock);
  return is_last;
}

Program *add_program(cl_program handle, cl_context context, Origin origin,
                     const cl_device_id *devices, cl_uint device_count) {
  Program *program = allocate(1, sizeof(Program));
  *program = (Program){.handle = handle,
                       .context = context,
                       .origin = origin,
                       .device_count = device_count,
                       .builds = allocate(device_count, sizeof(Build)),
                       .references = 1};
  pthread_mutex_init(&program->lock, NULL);
  for (cl_uint i = 0; i < device_count; ++i)
    program->builds[i] = (Build){.device = devices[i], .status = CL_BUILD_NONE};
  enter(&programs, program);
  return program;
}

void clear_headers(Program *program) {
  for (size_t i = 0; i < program->header_count; ++i) {
    free(program->headers[i].name);
    clear(&program->headers[i].text);
  }
  free(program->headers);
  program->headers = NULL;
  program->header_count = 0;
}

static void destroy(Program *program) {
  if (program->executable)
    next.clReleaseProgram(program->executable);
  for (cl_uint i = 0; i < program->device_count; ++i) {
    clear(&program->builds[i].options);
    clear(&program->builds[i].log);
    clear_binary(&program->builds[i].binary);
  }
  free(program->builds);
  clear(&program->text);
  clear_words(&program->spec_constants);
  clear_headers(program);
  pthread_mutex_destroy(&program->lock);
  free(program);
}

Program *find_program(cl_program handle) { return find(&programs, handle); }

Program *program_of(cl_kernel kernel) {
  const Kernel *record = find(&kernels, kernel);
  return record ? record->program : NULL;
}

Build *build_for(const Program *program, cl_device_id device) {
  for (cl_uint i = 0; i < program->device_count; ++i)
    if (program->builds[i].device == device)
      return &program->builds[i];
  return NULL;
}

bool has_executable(const Build *build) {
  return build->status == CL_BUILD_SUCCESS &&
         build->binary.type == CL_PROGRAM_BINARY_TYPE_EXECUTABLE;
}

const Binary *any_executable(const Program *program) {
  for (cl_uint i = 0; i < program->device_count; ++i)
    if (has_executable(&program->builds[i]))
      return &program->builds[i].binary;
  return NULL;
}

static cl_int CL_API_CALL retain_program(cl_program handle) {
  Program *program = find_program(handle);
  if (program)
    retain(&program->references);
  return next.clRetainProgram(handle);
}

cl_int CL_API_CALL release_program(cl_program handle) {
  Program *program = find_program(handle);
  if (program && release(&programs, program, &program->references))
    destroy(program);
  return next.clReleaseProgram(handle);
}

void add_kernel(cl_kernel handle, Program *program) {
  Kernel *kernel = allocate(1, sizeof(Kernel));
  *kernel = (Kernel){handle, program, 1};
  retain_program(program->handle);
  ++program->kernel_count;
  enter(&kernels, kernel);
}

static cl_int CL_API_CALL retain_kernel(cl_kernel handle) {
  Kernel *kernel = find(&kernels, handle);
  if (kernel)
    retain(&kernel->references);
  return next.clRetainKernel(handle);
}

static cl_int CL_API_CALL release_kernel(cl_kernel handle) {
  Kernel *kernel = find(&kernels, handle);
  bool is_last = kernel && release(&kernels, kernel, &kernel->references);
  cl_int status = next.clReleaseKernel(handle);
  if (is_last) {
    --kernel->program->kernel_count;
    release_program(kernel->program->handle);
    free(kernel);
  }
  return status;
}

void install_object_calls(cl_icd_dispatch *table) {
  table->clRetainProgram = retain_program;
  table->clReleaseProgram = release_program;
  table->clRetainKernel = retain_kernel;
  table->clReleaseKernel = release_kernel;
}
