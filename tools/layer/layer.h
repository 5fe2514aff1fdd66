// The calls that the layer takes over, and the way on to the driver.
#pragma once

#include "bytes.h"

#include <CL/cl_icd.h>

// The next layer, or the drivers.
extern cl_icd_dispatch next;

// Each file enters its own calls in the layer's table.
void install_device_calls(cl_icd_dispatch *table);
void install_object_calls(cl_icd_dispatch *table);
void install_creation_calls(cl_icd_dispatch *table);
void install_build_calls(cl_icd_dispatch *table);
void install_program_queries(cl_icd_dispatch *table);
void install_kernel_calls(cl_icd_dispatch *table);
void install_sub_group_calls(cl_icd_dispatch *table);

// Where the answer to a clGet...Info call goes.
typedef struct {
  size_t capacity;
  void *value;
  size_t *size;
} Reply;

cl_int reply_with(Reply reply, const void *value, size_t size);
cl_int reply_with_string(Reply reply, const char *string);
#define REPLY_WITH(reply, type, ...) reply_with(reply, &(type){__VA_ARGS__}, sizeof(type))

// Sets *error, if there is one, and returns the object.
void *with_status(void *object, cl_int status, cl_int *error);
