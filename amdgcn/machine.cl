#include "clcrt/primitives/machine.h"

// Clang 15's builtins for these need a GPU to be named.
bool __clc_is_shared(const generic void *p) __asm("llvm.amdgcn.is.shared");
bool __clc_is_scratch(const generic void *p) __asm("llvm.amdgcn.is.private");

CLC_PRIMITIVE bool __clc_points_to_local(const generic void *p) { return __clc_is_shared(p); }
CLC_PRIMITIVE bool __clc_points_to_private(const generic void *p) { return __clc_is_scratch(p); }

#if __has_builtin(__builtin_readsteadycounter)
CLC_PRIMITIVE ulong __clc_device_clock(void) { return __builtin_readsteadycounter(); }
#else
// The instruction changed with gfx11. Only the assembler knows the GPU, by a name for each ABI.
CLC_PRIMITIVE ulong __clc_device_clock(void) {
  ulong ticks;
  __asm volatile(".ifdef .amdgcn.gfx_generation_number\n"
                 ".set .Lclc_generation, .amdgcn.gfx_generation_number\n"
                 ".else\n"
                 ".set .Lclc_generation, .option.machine_version_major\n"
                 ".endif\n"
                 ".if .Lclc_generation >= 11\n"
                 "s_sendmsg_rtn_b64 %0, sendmsg(MSG_RTN_GET_REALTIME)\n"
                 ".else\n"
                 "s_memrealtime %0\n"
                 ".endif\n"
                 "s_waitcnt lgkmcnt(0)"
                 : "=s"(ticks));
  return ticks;
}
#endif

// The counter of cycles has only 20 bits on some GPUs, and need not agree between wavefronts.
CLC_PRIMITIVE ulong __clc_group_clock(void) { return __clc_device_clock(); }
