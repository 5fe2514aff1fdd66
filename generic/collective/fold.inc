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

#undef T
