// There is no 16-bit exchange. LLVM 15 builds a compare-and-swap of that size, but aborts on this.
#include "clcrt/atomic.h"

#define CLC_AMDGCN_EXCHANGE(SPACE, U)                                           \
  CLC_FUNCTION U __clc_atomic_exchange(volatile SPACE U *p, U x, CLC_ORDERED) { \
    __CLC_ATOMIC_UPDATE(U, p, x);                                               \
    return old;                                                                 \
  }
CLC_FOR_ATOMIC_SPACES(CLC_AMDGCN_EXCHANGE, ushort)
