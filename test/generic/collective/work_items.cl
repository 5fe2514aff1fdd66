// Each kernel gives a list of answers for each work-item. work_items.c has the right ones.
#include "extensions.h"

enum { MAX_ANSWERS = 48 };

// The first answer's place comes filled with random bits.
global ulong *answers_in(global ulong *all) { return all + MAX_ANSWERS * get_global_linear_id(); }

kernel void ids(global ulong *all) {
  global ulong *out = answers_in(all);
  // A count that the compiler cannot know keeps the dimension a variable.
  for (uint d = 0; d < 4 + (all == NULL); ++d) {
    *out++ = get_global_id(d);
    *out++ = get_global_size(d);
    *out++ = get_global_offset(d);
    *out++ = get_local_id(d);
    *out++ = get_local_size(d);
    *out++ = get_enqueued_local_size(d);
    *out++ = get_group_id(d);
    *out++ = get_num_groups(d);
  }
  *out++ = get_work_dim();
  *out++ = get_local_linear_id();
  *out++ = get_max_sub_group_size();
  *out++ = get_sub_group_size();
  *out++ = get_sub_group_local_id();
  *out++ = get_sub_group_id();
  *out++ = get_num_sub_groups();
  *out++ = get_enqueued_num_sub_groups();
}

// Nothing may be set beyond 64 lanes.
ulong packed(uint4 ballot) { return ballot.z || ballot.w ? 0xbad : as_ulong(ballot.lo); }

kernel void ballots(global ulong *all) {
  global ulong *out = answers_in(all);
  ulong bits = *out;
  uint4 ballot = (uint4)(as_uint2(bits | 1 << 20), -1, -1);
  *out++ = packed(get_sub_group_eq_mask());
  *out++ = packed(get_sub_group_lt_mask());
  *out++ = packed(get_sub_group_le_mask());
  *out++ = packed(get_sub_group_gt_mask());
  *out++ = packed(get_sub_group_ge_mask());
  *out++ = sub_group_ballot_bit_extract(ballot, bits % get_max_sub_group_size()) != 0;
  *out++ = sub_group_ballot_bit_count(ballot);
  *out++ = sub_group_ballot_inclusive_scan(ballot);
  *out++ = sub_group_ballot_exclusive_scan(ballot);
  *out++ = sub_group_ballot_find_lsb(ballot);
  *out++ = sub_group_ballot_find_msb(ballot);
  uint4 votes = sub_group_ballot(bits & 2);
  *out++ = packed(votes);
  *out++ = sub_group_inverse_ballot(votes) != 0;
}

// Each branch must see only its own lanes, though both begin with the same instructions.
kernel void branches(global ulong *all) {
  global ulong *out = answers_in(all);
  ulong bits = *out;
  if (bits & 1)
    *out = packed(sub_group_ballot(1));
  else
    *out = sub_group_broadcast_first(bits);
  sub_group_barrier(0);
  if (bits & 1)
    out[1] = sub_group_elect() != 0;
}

// Passes the random bits to the neighbour, through each kind of barrier in turn.
kernel void barriers(global ulong *all) {
  local ulong shared[1024];
  global ulong *out = answers_in(all);
  uint own = get_local_linear_id();
  uint next = (own + 1) % (get_local_size(0) * get_local_size(1) * get_local_size(2));
  uint lane = get_sub_group_local_id();
  uint next_in_sub_group = own - lane + (lane + 1) % get_sub_group_size();
  ulong bits = *out;
#define PASS(FROM, BARRIER) \
  shared[own] = ++bits;     \
  BARRIER;                  \
  *out++ = shared[FROM];    \
  BARRIER
  PASS(next, barrier(CLK_LOCAL_MEM_FENCE));
  PASS(next, work_group_barrier(CLK_LOCAL_MEM_FENCE));
  PASS(next, work_group_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE, memory_scope_device));
  PASS(next,
       (write_mem_fence(CLK_LOCAL_MEM_FENCE), barrier(0), read_mem_fence(CLK_LOCAL_MEM_FENCE)));
  PASS(next, (mem_fence(CLK_LOCAL_MEM_FENCE), barrier(0), mem_fence(CLK_LOCAL_MEM_FENCE)));
  PASS(next_in_sub_group, sub_group_barrier(CLK_LOCAL_MEM_FENCE));
  PASS(next_in_sub_group, sub_group_barrier(CLK_LOCAL_MEM_FENCE, memory_scope_work_group));
}

kernel void address_spaces(global ulong *all) {
  local ulong shared[1024];
  global ulong *out = answers_in(all);
  ulong bits = *out;
  ulong own = bits;
  shared[get_local_linear_id()] = bits;
  ulong *choices[] = {out, &shared[get_local_linear_id()], &own, NULL};
  ulong *pointer = choices[bits % 4];
  global ulong *as_global = to_global(pointer);
  local ulong *as_local = to_local(pointer);
private
  ulong *as_private = to_private(pointer);
  *out++ = as_global ? *as_global : 0;
  *out++ = as_local ? *as_local : 0;
  *out++ = as_private ? *as_private : 0;
  *out++ = get_fence(pointer);
  *out++ = get_fence((const ulong *)pointer);
}

// Older clangs do not declare these.
#define DECLARE_CLOCK(SCOPE)                                    \
  __attribute__((overloadable)) ulong clock_read_##SCOPE(void); \
  __attribute__((overloadable)) uint2 clock_read_hilo_##SCOPE(void);
DECLARE_CLOCK(device)
DECLARE_CLOCK(work_group)
DECLARE_CLOCK(sub_group)

// A clock must advance, and its two forms must agree.
#define CHECK_CLOCK(SCOPE)                                        \
  start = later = clock_read_##SCOPE();                           \
  for (int tries = 0; later == start && tries < 1000000; ++tries) \
    later = as_ulong(clock_read_hilo_##SCOPE());                  \
  *out++ = start < later && later <= clock_read_##SCOPE()

kernel void clocks(global ulong *all) {
  global ulong *out = answers_in(all);
  ulong start;
  ulong later;
  CHECK_CLOCK(device);
  CHECK_CLOCK(work_group);
  CHECK_CLOCK(sub_group);
}

// For launches too large to answer for all: the last work-item's ids.
kernel void last_ids(global ulong *out) {
  for (uint d = 0; d < 3; ++d)
    if (get_global_id(d) + 1 != get_global_offset(d) + get_global_size(d))
      return;
  for (uint d = 0; d < 3; ++d) {
    *out++ = get_global_id(d);
    *out++ = get_global_offset(d);
    *out++ = get_group_id(d);
    *out++ = get_num_groups(d);
  }
}
