// What a program says of its kernels.
#pragma once

#include "support.h"

// As clGetKernelArgInfo describes it.
typedef struct {
  const char *name;
  const char *type;          // as the program spells it, such as float4* or image2d_t
  const char *base_type;     // the same without typedefs
  const char *address_space; // global, constant, local or private
  const char *access;        // read_only, write_only, read_write or none
  const char *qualifiers;    // any of const, restrict and volatile, separated by spaces
} Argument;

typedef struct {
  const char *name;
  unsigned long required_size[3]; // or zeros
  const char *attributes;         // as CL_KERNEL_ATTRIBUTES gives them
  Argument *arguments;
  size_t argument_count;
} Kernel;

typedef struct {
  Kernel *items;
  size_t count;
} Kernels;

Kernels find_kernels(List ir);

// The table that --kernel-info writes.
char *describe_kernels(Kernels kernels);
