// From sm_80, one instruction reduces a warp's integers.
#include "generic/collective/bodies.h"
#include "generic/collective/whole.h"

// A hook, by which the kernel's compiler may name its GPU: 80 for sm_80.
CLC_HOOK uint __clc_runtime_compute_capability(void) { return 0; }

// Unless the answer is folded, the instruction would stay in the code of a GPU that lacks it.
CLC_INLINE bool __clc_has_redux(void) {
  uint capability = __clc_runtime_compute_capability();
  return CLC_IS_CONSTANT(capability) && capability >= 80;
}

#define CLC_REDUX(T, OP, SUFFIX)                            \
  CLC_FUNCTION T __clc_whole_reduce_##OP(T x) {             \
    if (!__clc_has_redux())                                 \
      return __clc_reduce_##OP(__clc_all_lanes(), x, 64);   \
    T total;                                                \
    __asm volatile("redux.sync." #OP SUFFIX " %0, %1, %2;"  \
                   : "=r"(total)                            \
                   : "r"(x), "r"((uint)__clc_all_lanes())); \
    return total;                                           \
  }
CLC_REDUX(int, add, ".s32")
CLC_REDUX(int, min, ".s32")
CLC_REDUX(int, max, ".s32")
CLC_REDUX(uint, add, ".u32")
CLC_REDUX(uint, min, ".u32")
CLC_REDUX(uint, max, ".u32")
