// What a launch tells an amdgcn kernel about itself.
#pragma once

#include "clcrt/base.h"

// The start of HSA's kernel dispatch packet. Clover's driver fills in only the sizes.
typedef struct {
  ushort header;
  ushort setup; // the low two bits count the dimensions
  ushort group_size[3];
  ushort reserved;
  uint grid_size[3];
} __clc_dispatch_packet;

CLC_INLINE constant __clc_dispatch_packet *__clc_dispatch(void) {
  return (constant __clc_dispatch_packet *)__builtin_amdgcn_dispatch_ptr();
}

// The arguments that the runtime appends to the kernel's own. Each ABI has its own layout.
CLC_INLINE constant void *__clc_implicit_arguments(void) {
  return (constant void *)__builtin_amdgcn_implicitarg_ptr();
}
