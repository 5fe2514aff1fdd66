// cl_khr_kernel_clock.
#include "clcrt/primitives/machine.h"

#define CLC_CLOCK(SCOPE, CLOCK)                                  \
  CLC_BUILTIN ulong clock_read_##SCOPE(void) { return CLOCK(); } \
  CLC_BUILTIN uint2 clock_read_hilo_##SCOPE(void) { return as_uint2(CLOCK()); }

CLC_CLOCK(device, __clc_device_clock)
CLC_CLOCK(work_group, __clc_group_clock)
CLC_CLOCK(sub_group, __clc_group_clock)
