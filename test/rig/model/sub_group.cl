// The sub-group primitives of the model, over group.c.
#include "clcrt/primitives/sub_group.h"
#include "ptx/warp.h"

ulong model_active_lanes(void);
ulong model_ballot(ulong lanes, uint vote);
uint model_shuffle(ulong lanes, uint value, uint source);

CLC_PRIMITIVE uint __clc_sub_group_width(void) { return 32; }
CLC_PRIMITIVE uint __clc_lane(void) { return __clc_local_linear_id() % 32; }
CLC_PRIMITIVE ulong __clc_ballot(ulong lanes, bool vote) { return model_ballot(lanes, vote); }
CLC_PRIMITIVE void __clc_lane_barrier(ulong lanes) { model_ballot(lanes, 0); }

// The model tells branches apart by the address of this call.
CLC_PRIMITIVE ulong __clc_active_lanes(void) {
  __attribute__((nomerge)) return model_active_lanes();
}

// The first lane's source counts for all.
CLC_PRIMITIVE uint __clc_broadcast_word(ulong lanes, uint x, uint source) {
  return model_shuffle(lanes, x, model_shuffle(lanes, source, __builtin_ctzl(lanes)));
}

CLC_PRIMITIVE uint __clc_permute_word(ulong lanes, uint x, uint source) {
  return model_shuffle(lanes, x, source);
}

CLC_PRIMITIVE uint __clc_from_below_word(ulong lanes, uint x, uint distance) {
  return model_shuffle(lanes, x, __clc_lane() - distance);
}

CLC_PRIMITIVE uint __clc_from_across_word(ulong lanes, uint x, uint distance) {
  return model_shuffle(lanes, x, __clc_lane() ^ distance);
}

CLC_PRIMITIVE bool __clc_has_redux(void) { return false; }
