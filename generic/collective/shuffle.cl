// Broadcasts, shuffles and rotations within a sub-group.
#include "clcrt/overloads.h"
#include "generic/collective/lanes.h"

#define CLC_BROADCAST_VECTOR(N, T, NAME, LANES)                \
  CLC_BUILTIN T##N NAME(T##N x, uint source) {                 \
    ulong lanes = LANES();                                     \
    CLC_COMPONENTS(T, N, __clc_broadcast(lanes, x[i], source)) \
  }
#define CLC_BROADCAST(T, BITS, WIDE, LEAST, GREATEST, NAME, LANES)                     \
  CLC_BUILTIN T NAME(T x, uint source) { return __clc_broadcast(LANES(), x, source); } \
  CLC_FOR_VECTOR_WIDTHS(CLC_BROADCAST_VECTOR, T, NAME, LANES)

CLC_FOR_SUB_GROUP_TYPES(CLC_BROADCAST, sub_group_broadcast, __clc_all_lanes)
CLC_FOR_SUB_GROUP_TYPES(CLC_BROADCAST, sub_group_non_uniform_broadcast, __clc_active_lanes)

#define CLC_BROADCAST_FIRST(T, ...)                          \
  CLC_BUILTIN T sub_group_broadcast_first(T x) {             \
    ulong lanes = __clc_active_lanes();                      \
    return __clc_broadcast(lanes, x, __clc_first_of(lanes)); \
  }
CLC_FOR_SUB_GROUP_TYPES(CLC_BROADCAST_FIRST, )

CLC_INLINE uint __clc_rotated_lane(int delta, uint cluster) {
  return (__clc_lane() & -cluster) | ((__clc_lane() + delta) & (cluster - 1));
}

// Each lane reads from SOURCE, taken modulo the width.
#define CLC_SHUFFLE_FROM(T, BITS, WIDE, LEAST, GREATEST, NAME, SOURCE, ...) \
  CLC_BUILTIN T NAME(T x, __VA_ARGS__) { return __clc_fetch(__clc_active_lanes(), x, SOURCE); }
#define CLC_SHUFFLE_LANES(...) CLC_FOR_SUB_GROUP_TYPES(CLC_SHUFFLE_FROM, __VA_ARGS__)

CLC_SHUFFLE_LANES(sub_group_shuffle, source, uint source)
CLC_SHUFFLE_LANES(sub_group_shuffle_xor, __clc_lane() ^ mask, uint mask)
CLC_SHUFFLE_LANES(sub_group_shuffle_up, __clc_lane() - delta, uint delta)
CLC_SHUFFLE_LANES(sub_group_shuffle_down, __clc_lane() + delta, uint delta)
CLC_SHUFFLE_LANES(sub_group_rotate, __clc_lane() + delta, int delta)
CLC_SHUFFLE_LANES(sub_group_clustered_rotate, __clc_rotated_lane(delta, cluster), int delta,
                  uint cluster)
