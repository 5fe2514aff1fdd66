// What only the machine can say: where a generic pointer leads, and the time.
#pragma once

#include "clcrt/base.h"

CLC_PRIMITIVE bool __clc_points_to_local(const generic void *pointer);
CLC_PRIMITIVE bool __clc_points_to_private(const generic void *pointer);

// Counters that never run backwards. One is the same for the whole device; the other, which may be
// finer, only for a work-group.
CLC_PRIMITIVE ulong __clc_device_clock(void);
CLC_PRIMITIVE ulong __clc_group_clock(void);
