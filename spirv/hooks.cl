#include "clcrt/hooks.h"

// A Mesa that does not override this may not fuse.
CLC_HOOK bool __clc_runtime_has_hw_fma32(void) { return false; }

// Rusticl always flushes float, and from 26.2 on it says so. See opaque.cl.
CLC_HOOK bool __clc_denormals_are_zero_fp32(void) { return false; }

// Mesa warns at every start when this is absent. It expects the packed version of its own fork of
// libclc, which clcrt is not, and depends on nothing but the function's presence.
CLC_HOOK uint __clc_mesa_libclc_version(void) { return 1; }
