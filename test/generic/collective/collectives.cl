// The frame of the kernels that collectives.c writes.
#include "extensions.h"

typedef struct {
  ulong x[16];
  ulong result[16];
  uint k;
  uint is_active;
} Call;

// From the work-item whose local linear id is k, by the form for the launch's dimensions.
#define GROUP_BROADCAST(x, k)                                                                      \
  (get_work_dim() == 1 ? work_group_broadcast(x, k)                                                \
   : get_work_dim() == 2                                                                           \
       ? work_group_broadcast(x, k % get_local_size(0), k / get_local_size(0))                     \
       : work_group_broadcast(x, k % get_local_size(0), k / get_local_size(0) % get_local_size(1), \
                              k / get_local_size(0) / get_local_size(1)))

// A work-item makes several calls in a row, which shows whether one disturbs the next.
#define KERNEL(NAME, T, N, CALL)                                                             \
  kernel void NAME(global Call *calls, global const uint *order, global const uint *total) { \
    uint count = get_global_size(0) * get_global_size(1) * get_global_size(2);               \
    for (uint i = order[get_global_linear_id()]; i < *total; i += count) {                   \
      union {                                                                                \
        T##N whole;                                                                          \
        T elements[16];                                                                      \
      } value;                                                                               \
      for (int e = 0; e < vec_step(T##N); ++e)                                               \
        value.elements[e] = *(global T *)&calls[i].x[e];                                     \
      T##N x = value.whole;                                                                  \
      uint k = calls[i].k;                                                                   \
      if (calls[i].is_active)                                                                \
        value.whole = CALL;                                                                  \
      sub_group_barrier(0);                                                                  \
      for (int e = 0; e < vec_step(T##N); ++e)                                               \
        *(global T *)&calls[i].result[e] = value.elements[e];                                \
    }                                                                                        \
  }
