// Warps.
#include "clcrt/primitives/sub_group.h"

// CHECK: width(): {{return|mov.b32 %1,}} 32;
uint width(void) { return __clc_sub_group_width(); }

// CHECK: lane(): mov.b32 %1, %laneid; {{(and.b32 %2, %1, 31; )?}}return
uint lane(void) { return __clc_lane(); }

// CHECK: active_lanes(): activemask.b32 %1; return %1;
uint active_lanes(void) { return __clc_active_lanes(); }

// CHECK: ballot(): setp.gt.s32 %1, b, 3; selp.b32 %2, 1, 0, %1; { .reg .pred vote;
// CHECK-SAME: setp.ne.u32 vote, %2, 0; vote.sync.ballot.b32 %3, vote, a; } return %3;
uint ballot(uint a, int b) { return __clc_ballot(a, b > 3); }

// CHECK: permute(): shfl.sync.idx.b32 %1, b, c, 31, a; return %1;
uint permute(uint a, uint b, uint c) { return __clc_permute_word(a, b, c); }

// CHECK: broadcast(): shfl.sync.idx.b32 %1, b, c, 31, a; return %1;
uint broadcast(uint a, uint b, uint c) { return __clc_broadcast_word(a, b, c); }

// CHECK: lane_barrier(): {{.*}}st.global.b32 [b], {{%?1}}; bar.warp.sync a; ld.global.b32
int lane_barrier(uint a, global int *b) {
  *b = 1;
  __clc_lane_barrier(a);
  return *b;
}

// The same call in two branches has other lanes in each, so it may not be moved out of them.
#define IN_BRANCHES(NAME, CALL) \
  uint NAME##_in_branches(uint a, uint b) { return a & 2 ? CALL : CALL; }

// CHECK: ballot_in_branches(): {{.*}} @{{!?%.}} bra L1;
// CHECK-COUNT-2: activemask.b32
IN_BRANCHES(ballot, sub_group_ballot(b).x)

// CHECK: sum_in_branches(): {{.*}} @{{!?%.}} bra L1;
// CHECK-COUNT-2: activemask.b32
IN_BRANCHES(sum, sub_group_non_uniform_reduce_add(b))

// CHECK: scan_in_branches(): {{.*}} @{{!?%.}} bra L1;
// CHECK-COUNT-2: activemask.b32
IN_BRANCHES(scan, sub_group_non_uniform_scan_inclusive_max(b))

// CHECK: first_in_branches(): {{.*}} @{{!?%.}} bra L1;
// CHECK-COUNT-2: activemask.b32
IN_BRANCHES(first, sub_group_broadcast_first(b))
