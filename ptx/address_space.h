// A generic pointer as a pointer into the space that it is known to point to.
#pragma once

#include "clcrt/base.h"

// These are not casts, because LLVM 15 aborts on one from local to global even in a dead branch.
#define CLC_PTX_CONVERSION(SPACE, OPCODE)                                     \
  CLC_INLINE SPACE void *__clc_address_in_##SPACE(volatile generic void *p) { \
    SPACE void *address;                                                      \
    __asm__(OPCODE " %0, %1;" : "=l"(address) : "l"(p));                      \
    return address;                                                           \
  }
CLC_PTX_CONVERSION(global, "cvta.to.global.u64")
CLC_PTX_CONVERSION(local, "cvta.to.shared.u64")
