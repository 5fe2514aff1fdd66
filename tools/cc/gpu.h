// The GPUs that --gpu can name.
#pragma once

#include "support.h"

typedef enum { PTX, AMDGCN } Family;

typedef struct {
  const char *name;
  Family family;
  int generation;  // 90 for sm_90a, and 10 for gfx1030
  int ptx_version; // 74 for PTX 7.4
  // What LLVM is asked for. It differs where an older GPU's code serves one that LLVM lacks.
  const char *llvm_name;
  int llvm_ptx_version;
} Gpu;

// Fails unless this LLVM can compile for it.
Gpu find_gpu(const char *name);

List all_gpus(void);
