// In local memory alone. The values stand in a square, 256 at a time, and one work-item scans each
// row. Then each adds the rows before its own to what came from earlier squares.
#pragma once

#include "base.h"

// Each row has a spare cell, so that the rows start in different banks.
#define __CLC_GROUP_ROW 16
#define __CLC_GROUP_SQUARE (__CLC_GROUP_ROW * __CLC_GROUP_ROW)
#define __CLC_GROUP_SQUARE_CELLS (__CLC_GROUP_SQUARE + __CLC_GROUP_ROW)
__CLC_GROUP_INLINE uint __clc_group_cell(uint place) { return place + place / __CLC_GROUP_ROW; }

// The inner loops hide their lengths: unrolled, each call takes llvmpipe half a second to compile.
// No path avoids the barriers, and no test of `first` invites the compiler to peel the first
// square: PoCL copies the rest of the kernel for each such path, at every call.
#define __CLC_GROUP_DEFINE_BY_ROWS(OP, T, IDENTITY)                                              \
  __CLC_GROUP_INLINE T __clc_group_by_rows_##OP(T x, int wanted, local ulong *cells) {           \
    local T *square = (local T *)cells;                                                          \
    uint id = __clc_group_id();                                                                  \
    uint size = __clc_group_size();                                                              \
    uint needed = wanted == __CLC_GROUP_TOTAL ? size : id + (wanted == __CLC_GROUP_INCLUSIVE);   \
    T result = (T)(IDENTITY);                                                                    \
    bool is_empty = true;                                                                        \
    uint first = 0;                                                                              \
    do {                                                                                         \
      uint count = __clc_group_min(size - first, (uint)__CLC_GROUP_SQUARE);                      \
      if (id - first < count)                                                                    \
        square[__clc_group_cell(id - first)] = x;                                                \
      barrier(CLK_LOCAL_MEM_FENCE);                                                              \
      T running = x;                                                                             \
      for (uint i = id * __CLC_GROUP_ROW; i < count && i / __CLC_GROUP_ROW == id; ++i) {         \
        T next = square[i + id];                                                                 \
        square[i + id] = running = i % __CLC_GROUP_ROW ? __clc_group_##OP(running, next) : next; \
      }                                                                                          \
      barrier(CLK_LOCAL_MEM_FENCE);                                                              \
      uint taken = needed > first ? __clc_group_min(needed - first, count) : 0;                  \
      for (uint end = taken; end; end = (end - 1) & -__CLC_GROUP_ROW) {                          \
        T part = square[__clc_group_cell(end - 1)];                                              \
        result = is_empty ? part : __clc_group_##OP(part, result);                               \
        is_empty = false;                                                                        \
      }                                                                                          \
      barrier(CLK_LOCAL_MEM_FENCE);                                                              \
      first += __CLC_GROUP_SQUARE;                                                               \
    } while (first < size);                                                                      \
    return result;                                                                               \
  }
