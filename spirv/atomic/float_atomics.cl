// The public header's portable route, as functions for a SPIR-V module to export.
#include <opencl-c.h>

#define CLC_ATOMICS_PORTABLE
#define __CLC_ATOMIC_PUBLIC __attribute__((overloadable, always_inline))
#include "clc/float_atomics.h"
