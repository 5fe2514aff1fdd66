// Reductions and scans of one type, T, over any set of lanes. Each step doubles the size of the
// blocks that are done, and reads the last member of a block. So a lane outside the set is never
// read, and no identity enters to turn -0 into 0. The step across the middle of 64 lanes has one
// source for all, and so can be a broadcast.

// After a step, every member of a block holds the block's total.
CLC_INLINE T __clc_reduce(__clc_fold op, ulong lanes, T x, uint cluster) {
  for (uint size = 1; size < 32 && size < cluster; size *= 2) {
    int partner = __clc_partner(lanes, size);
    T other = __clc_permute(lanes, x, partner);
    x = partner >= 0 ? __clc_combine(op, other, x) : x;
  }
  if (__clc_sub_group_width() > 32 && cluster > 32 && (uint)lanes && lanes >> 32)
    x = __clc_combine(op, __clc_broadcast(lanes, x, __clc_first_of(lanes)),
                      __clc_broadcast(lanes, x, __clc_last_of(lanes)));
  return x;
}

// Sklansky's inclusive scan. After a step, the last member of a block holds the block's total.
CLC_INLINE T __clc_scan(__clc_fold op, ulong lanes, T x) {
  for (uint size = 1; size < 32; size *= 2) {
    int partner = __clc_partner(lanes, size);
    T other = __clc_permute(lanes, x, partner);
    x = partner >= 0 && __clc_lane() & size ? __clc_combine(op, other, x) : x;
  }
  if (__clc_sub_group_width() > 32 && (uint)lanes) {
    T first_32 = __clc_broadcast(lanes, x, __clc_last_of((uint)lanes));
    x = __clc_lane() >= 32 ? __clc_combine(op, first_32, x) : x;
  }
  return x;
}

// Makes an inclusive scan exclusive.
CLC_INLINE T __clc_from_previous_lane(ulong lanes, T x, T if_first) {
  ulong earlier = lanes & __clc_earlier_lanes();
  T previous = __clc_fetch(lanes, x, earlier ? __clc_last_of(earlier) : __clc_lane());
  return earlier ? previous : if_first;
}

// Folds the values of the last lanes of the work-group's first count sub-groups, or of the very
// first if count is 0. The second barrier frees the slots for the next call.
CLC_INLINE T __clc_fold_sub_groups(__clc_fold op, T x, uint count) {
  local T *slots = (local T *)__clc_slots();
  if (__clc_lane() == __clc_sub_group_size() - 1)
    slots[__clc_sub_group_id()] = x;
  __clc_barrier(CLK_LOCAL_MEM_FENCE);
  T total = slots[0];
  for (uint i = 1; i < count; ++i)
    total = __clc_combine(op, total, slots[i]);
  __clc_barrier(CLK_LOCAL_MEM_FENCE);
  return total;
}

// A work-group's scans, from the inclusive scan of each sub-group.
CLC_INLINE T __clc_extend_inclusive(__clc_fold op, T scanned) {
  T earlier = __clc_fold_sub_groups(op, scanned, __clc_sub_group_id());
  return __clc_sub_group_id() == 0 ? scanned : __clc_combine(op, earlier, scanned);
}

CLC_INLINE T __clc_extend_exclusive(__clc_fold op, T scanned, T identity) {
  T previous = __clc_from_previous_lane(__clc_all_lanes(), scanned, identity);
  T earlier = __clc_fold_sub_groups(op, scanned, __clc_sub_group_id());
  if (__clc_sub_group_id() == 0)
    return previous;
  return __clc_lane() == 0 ? earlier : __clc_combine(op, earlier, previous);
}

#undef T
