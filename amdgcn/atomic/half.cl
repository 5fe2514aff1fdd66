// LLVM builds a 16-bit compare-and-swap from a loop. Versions 15 to 19 then lose the success flag
// of a lane that leaves the loop before others. With the value hidden, callers cannot use that
// flag.
#include "clcrt/atomic.h"

#define CLC_AMDGCN_HALF_CAS(SPACE, U)                                                        \
  CLC_FUNCTION U __clc_atomic_cas(volatile SPACE U *p, U expected, U desired, CLC_ORDERED) { \
    half seen = as_half(expected);                                                           \
    __opencl_atomic_compare_exchange_strong((SPACE atomic_half *)p, &seen, as_half(desired), \
                                            order, __clc_without_release(order), scope);     \
    uint word = as_ushort(seen);                                                             \
    __asm("" : "+v"(word));                                                                  \
    return (U)word;                                                                          \
  }

// NOLINTNEXTLINE(readability-non-const-parameter): the builtin writes through p.
CLC_FOR_ATOMIC_SPACES(CLC_AMDGCN_HALF_CAS, ushort)
