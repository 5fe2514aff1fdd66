// The two ways in: as a layer, and, for loaders that have no layers, as a driver without platforms.
#include "compiler.h"
#include "device.h"

#include <CL/cl_layer.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#define EXPORT __attribute__((visibility("default")))

// POSIX converts between pointers to functions and to data, though C does not.
#define AS(type, pointer) (__extension__(type)(pointer))

cl_icd_dispatch next;

// A loader passes on the calls that are NULL here.
static cl_icd_dispatch layer;
enum { ENTRY_COUNT = sizeof layer / sizeof(void *) };

// The driver's own table, while the layer's calls stand in it.
static cl_icd_dispatch *patched;

cl_int reply_with(Reply reply, const void *value, size_t size) {
  if (reply.value && reply.capacity < size)
    return CL_INVALID_VALUE;
  if (reply.value && size)
    memcpy(reply.value, value, size);
  if (reply.size)
    *reply.size = size;
  return CL_SUCCESS;
}

cl_int reply_with_string(Reply reply, const char *string) {
  return reply_with(reply, string, strlen(string) + 1);
}

void *with_status(void *object, cl_int status, cl_int *error) {
  if (error)
    *error = status;
  return object;
}

static void *CL_API_CALL get_extension_function(cl_platform_id platform, const char *name) {
  void *function = NULL;
  if (name && strcmp(name, "clCreateProgramWithILKHR") == 0)
    function = AS(void *, layer.clCreateProgramWithIL);
  if (name && strcmp(name, "clGetKernelSubGroupInfoKHR") == 0)
    function = AS(void *, layer.clGetKernelSubGroupInfoKHR);
  return function && is_our_platform(platform)
             ? function
             : next.clGetExtensionFunctionAddressForPlatform(platform, name);
}

static void install_calls(cl_icd_dispatch *table) {
  table->clGetExtensionFunctionAddressForPlatform = get_extension_function;
  install_device_calls(table);
  install_object_calls(table);
  install_creation_calls(table);
  install_build_calls(table);
  install_program_queries(table);
  install_kernel_calls(table);
  install_sub_group_calls(table);
}

__attribute__((constructor)) static void start(void) {
  locate_compiler();
  install_calls(&layer);
}

EXPORT cl_int CL_API_CALL clGetLayerInfo(cl_layer_info param_name, size_t param_value_size,
                                         void *param_value, size_t *param_value_size_ret) {
  Reply reply = {param_value_size, param_value, param_value_size_ret};
  switch (param_name) {
  case CL_LAYER_API_VERSION:
    return REPLY_WITH(reply, cl_layer_api_version, CL_LAYER_API_VERSION_100);
  case CL_LAYER_NAME:
    return reply_with_string(reply, "clcrt " CLCRT_VERSION);
  default:
    return CL_INVALID_VALUE;
  }
}

EXPORT cl_int CL_API_CALL clInitLayer(cl_uint num_entries, const cl_icd_dispatch *target_dispatch,
                                      cl_uint *num_entries_ret,
                                      const cl_icd_dispatch **layer_dispatch_ret) {
  // The last call that the layer passes on is one of OpenCL 2.2.
  size_t needed =
      offsetof(cl_icd_dispatch, clSetProgramSpecializationConstant) / sizeof(void *) + 1;
  if (num_entries < needed || !target_dispatch || !num_entries_ret || !layer_dispatch_ret)
    return CL_INVALID_VALUE;
  static const cl_icd_dispatch no_calls;
  bool is_named_twice = next.clGetDeviceInfo && !patched;
  // A loader that takes both ways in has taken the other first.
  if (patched)
    *patched = next;
  patched = NULL;
  if (!is_named_twice)
    memcpy(&next, target_dispatch, needed * sizeof(void *));
  *num_entries_ret = ENTRY_COUNT;
  *layer_dispatch_ret = is_named_twice ? &no_calls : &layer;
  return CL_SUCCESS;
}

// The loader that comes with CUDA ignores OPENCL_LAYERS, but opens the drivers that
// OCL_ICD_FILENAMES names. Every object of NVIDIA's driver begins with a pointer to one table on
// the heap, through which any loader calls it. So the layer puts its calls there.
static cl_int CL_API_CALL patch_driver(cl_uint capacity, cl_platform_id *platforms,
                                       cl_uint *count) {
  (void)capacity;
  (void)platforms;
  if (count)
    *count = 0;
  void *driver = next.clGetDeviceInfo ? NULL : dlopen("libnvidia-opencl.so.1", RTLD_LAZY);
  void *found = driver ? dlsym(driver, "clGetExtensionFunctionAddress") : NULL;
  if (!found)
    return CL_PLATFORM_NOT_FOUND_KHR;
  found = AS(void *(*)(const char *), found)("clIcdGetPlatformIDsKHR");
  clIcdGetPlatformIDsKHR_fn get_platforms = AS(clIcdGetPlatformIDsKHR_fn, found);
  cl_platform_id platform;
  cl_uint platform_count = 0;
  if (!get_platforms || get_platforms(1, &platform, &platform_count) != CL_SUCCESS ||
      !platform_count)
    return CL_PLATFORM_NOT_FOUND_KHR;
  cl_icd_dispatch *table = *(cl_icd_dispatch **)platform;
  // The table of an older driver is too short.
  if (is_nvidia_3(table, platform)) {
    next = *table;
    patched = table;
    install_calls(table);
  }
  return CL_PLATFORM_NOT_FOUND_KHR;
}

EXPORT void *CL_API_CALL clGetExtensionFunctionAddress(const char *func_name) {
  return strcmp(func_name, "clIcdGetPlatformIDsKHR") == 0 ? AS(void *, patch_driver) : NULL;
}
