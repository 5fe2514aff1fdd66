#include "clcrt/primitives/machine.h"
#include "ptx/capability.h"

CLC_HOOK uint __clc_runtime_compute_capability(void) { return 0; }

// What OpenCL calls local and private, PTX calls shared and local. Clang's builtins for these tests
// take no generic pointer.
bool __clc_is_shared(const generic void *p) __asm("llvm.nvvm.isspacep.shared");
bool __clc_is_per_thread(const generic void *p) __asm("llvm.nvvm.isspacep.local");

CLC_PRIMITIVE bool __clc_points_to_local(const generic void *p) { return __clc_is_shared(p); }
CLC_PRIMITIVE bool __clc_points_to_private(const generic void *p) { return __clc_is_per_thread(p); }

CLC_PRIMITIVE ulong __clc_device_clock(void) {
  ulong nanoseconds;
  __asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(nanoseconds));
  return nanoseconds;
}

CLC_PRIMITIVE ulong __clc_group_clock(void) {
  ulong cycles;
  __asm volatile("mov.u64 %0, %%clock64;" : "=l"(cycles));
  return cycles;
}
