// What a target supplies for sub-groups. A sub-group is a run of consecutive local linear ids, as
// wide as the hardware's; only a group's last one can be shorter. Its work-items are its lanes.
#pragma once

#include "clcrt/primitives/work_item.h"

// 32 or 64.
CLC_PRIMITIVE uint __clc_sub_group_width(void);
CLC_PRIMITIVE uint __clc_lane(void);

// The lanes that came here together, one bit for each.
CLC_PRIMITIVE ulong __clc_active_lanes(void);

// Each of the rest must be called by all of the lanes, and by no others. A source is less than the
// width, and the result is unspecified if it is not among the lanes.

CLC_PRIMITIVE ulong __clc_ballot(ulong lanes, bool vote);

// The source's x. All lanes name the same source.
CLC_PRIMITIVE uint __clc_broadcast_word(ulong lanes, uint x, uint source);

// The source's x, where each lane names its own. Some hardware cannot cross the middle of 64 lanes,
// and reads lane source ^ 32 instead.
CLC_PRIMITIVE uint __clc_permute_word(ulong lanes, uint x, uint source);

// Waits for the lanes, and orders their accesses to memory.
CLC_PRIMITIVE void __clc_lane_barrier(ulong lanes);
