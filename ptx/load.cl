// LLVM 19 takes any load of 16 byte components to be aligned, and the GPU then faults.
#include "clcrt/overloads.h"

#define CLC_LOAD_IN_TWO(SPACE, T)                              \
  CLC_BUILTIN T##16 vload16(size_t offset, const SPACE T *p) { \
    T##8 low;                                                  \
    T##8 high;                                                 \
    __builtin_memcpy(&low, p + 16 * offset, 8);                \
    __builtin_memcpy(&high, p + 16 * offset + 8, 8);           \
    return (T##16)(low, high);                                 \
  }
CLC_FOR_READABLE_SPACES(CLC_LOAD_IN_TWO, char)
CLC_FOR_READABLE_SPACES(CLC_LOAD_IN_TWO, uchar)
