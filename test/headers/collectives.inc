// Calls every collective on T, with no barrier between them, in the order of collectives.c.
#include <clc/collectives.h>

// A function that is not a kernel takes the scratch as a pointer.
static T from_last(T x, local clc_group_scratch *scratch) {
  size_t last[] = {get_local_size(0) - 1, get_local_size(1) - 1, get_local_size(2) - 1};
  return clc_work_group_broadcast(x, last[0], last[1], last[2], scratch);
}

kernel void collect(global const T *values, global T *results) {
  CLC_GROUP_SCRATCH(scratch);
  size_t size = get_local_size(0) * get_local_size(1) * get_local_size(2);
  size_t id = (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) +
              get_local_id(0) + get_group_id(0) * size;
  T x = values[id];
  global T *result = results + id * RESULT_COUNT;
  result[0] = clc_work_group_reduce_add(x, scratch);
  result[1] = clc_work_group_scan_inclusive_add(x, scratch);
  result[2] = clc_work_group_scan_exclusive_add(x, scratch);
  result[3] = clc_work_group_reduce_min(x, scratch);
  result[4] = clc_work_group_scan_inclusive_min(x, scratch);
  result[5] = clc_work_group_scan_exclusive_min(x, scratch);
  result[6] = clc_work_group_reduce_max(x, scratch);
  result[7] = clc_work_group_scan_inclusive_max(x, scratch);
  result[8] = clc_work_group_scan_exclusive_max(x, scratch);
  result[9] = clc_work_group_broadcast(x, get_local_size(0) / 2, scratch);
  result[10] = clc_work_group_broadcast(x, 0, get_local_size(1) / 2, scratch);
  result[11] = from_last(x, scratch);
  // Each holds in the first group alone, and a work-item at one end decides it.
  result[12] = (T)clc_work_group_any(id == size - 1 ? -2 : 0, scratch);
  result[13] = (T)clc_work_group_all(id == size ? 0 : 2, scratch);
}
