#include "clcrt/primitives/machine.h"

bool model_is_local(const generic void *pointer);
bool model_is_private(const generic void *pointer);
ulong model_clock(void);

CLC_PRIMITIVE bool __clc_points_to_local(const generic void *p) { return model_is_local(p); }
CLC_PRIMITIVE bool __clc_points_to_private(const generic void *p) { return model_is_private(p); }
CLC_PRIMITIVE ulong __clc_device_clock(void) { return model_clock(); }
CLC_PRIMITIVE ulong __clc_group_clock(void) { return model_clock(); }
