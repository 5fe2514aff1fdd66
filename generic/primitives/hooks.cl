#include "clcrt/hooks.h"

CLC_HOOK bool __clc_runtime_has_hw_fma32(void) { return true; }
CLC_HOOK bool __clc_runtime_has_fma32(void) { return __clc_runtime_has_hw_fma32(); }
CLC_HOOK bool __clc_runtime_rounds_sqrt32(void) { return true; }
