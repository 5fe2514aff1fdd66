// What the model cannot show of amdgcn's sub-groups and barriers, at either width.
#include "extensions.h"

// CHECK-LABEL: {{^}}width:
// WAVE32: mov_b32{{.*}} v{{[0-9]+}}, 32
// WAVE64: mov_b32{{.*}} v{{[0-9]+}}, 64
kernel void width(global uint *out) { *out = get_max_sub_group_size(); }

// Each branch takes its own ballot.
// CHECK-LABEL: {{^}}branches:
// CHECK: saveexec
// CHECK-COUNT-2: ;;#ASMSTART
// CHECK: .end_amdhsa_kernel
kernel void branches(global uint *x) {
  x += get_local_id(0);
  uint own = *x;
  *x = own & 1 ? sub_group_broadcast_first(own) : sub_group_ballot(own & 2).x;
}

// Stores end before the barrier.
// CHECK-LABEL: {{^}}exchange:
// CHECK: {{ds_write|ds_store}}
// CHECK: s_waitcnt {{.*}}lgkmcnt(0)
// CHECK: s_barrier
// CHECK: {{ds_read|ds_load}}
kernel void exchange(global uint *x, local uint *shared) {
  shared[get_local_id(0)] = *x;
  barrier(CLK_LOCAL_MEM_FENCE);
  *x = *shared;
}

// Only a kernel with a work-group collective pays for the library's local memory.
// CHECK: .amdhsa_group_segment_fixed_size 0
// CHECK-LABEL: {{^}}total:
// CHECK-COUNT-2: s_barrier
// CHECK: .amdhsa_group_segment_fixed_size 256
kernel void total(global int *x) { *x = work_group_reduce_add(x[get_local_id(0)]); }
