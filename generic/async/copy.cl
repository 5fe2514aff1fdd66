// Copies between global and local memory. The work-items share the elements among them and finish
// their parts at once, so an event has nothing to record, and waiting for one is a barrier.
#include "clcrt/overloads.h"
#include "clcrt/primitives/work_item.h"

// Not inlined, so that a module holds this arithmetic once.
CLC_STATIC uint __clc_copy_worker(void) { return __clc_local_linear_id(); }
CLC_STATIC uint __clc_copy_workers(void) { return __clc_local_linear_size(); }

// Nothing needs to happen first, but see spirv/work_item.cl.
CLC_PRIMITIVE void __clc_begin_copy(void) {}

// Local memory holds far fewer than 2^32 elements.
#define CLC_FOR_OWN_ELEMENTS(i, count)                                                  \
  __clc_begin_copy();                                                                   \
  for (uint i = __clc_copy_worker(), workers = __clc_copy_workers(); i < (uint)(count); \
       i += workers)

// V is the type that the program names, and UNIT the one that is copied. The stride is always that
// of the global side.
#define CLC_STEP_IN_global(stride) (stride)
#define CLC_STEP_IN_local(stride) 1
#define CLC_COPY(V, UNIT, TO, FROM)                                                             \
  CLC_BUILTIN event_t async_work_group_copy(TO V *to, const FROM V *from, size_t count,         \
                                            event_t event) {                                    \
    CLC_FOR_OWN_ELEMENTS(i, count) { ((TO UNIT *)to)[i] = ((const FROM UNIT *)from)[i]; }       \
    return event;                                                                               \
  }                                                                                             \
  CLC_BUILTIN event_t async_work_group_strided_copy(TO V *to, const FROM V *from, size_t count, \
                                                    size_t stride, event_t event) {             \
    CLC_FOR_OWN_ELEMENTS(i, count) {                                                            \
      ((TO UNIT *)to)[i * CLC_STEP_IN_##TO(stride)] =                                           \
          ((const FROM UNIT *)from)[i * CLC_STEP_IN_##FROM(stride)];                            \
    }                                                                                           \
    return event;                                                                               \
  }

// The specification has a vector of three copied as one of four. prefetch is only a hint, which a
// GPU that hides latency behind other work-items does not need.
#define CLC_TRANSFERS(N, T)                                                                   \
  typedef __typeof__(__builtin_choose_expr(N + 0 == 3, (T##4)0, (T##N)0)) clc_unit_of_##T##N; \
  CLC_COPY(T##N, clc_unit_of_##T##N, local, global)                                           \
  CLC_COPY(T##N, clc_unit_of_##T##N, global, local)                                           \
  CLC_BUILTIN void prefetch(const global T##N *start, size_t count) { (void)start, (void)count; }

CLC_FOR_WIDTHS(CLC_TRANSFERS, char)
CLC_FOR_WIDTHS(CLC_TRANSFERS, uchar)
CLC_FOR_WIDTHS(CLC_TRANSFERS, short)
CLC_FOR_WIDTHS(CLC_TRANSFERS, ushort)
CLC_FOR_WIDTHS(CLC_TRANSFERS, int)
CLC_FOR_WIDTHS(CLC_TRANSFERS, uint)
CLC_FOR_WIDTHS(CLC_TRANSFERS, long)
CLC_FOR_WIDTHS(CLC_TRANSFERS, ulong)
CLC_FOR_WIDTHS(CLC_TRANSFERS, half)
CLC_FOR_WIDTHS(CLC_TRANSFERS, float)
CLC_FOR_WIDTHS(CLC_TRANSFERS, double)

#define CLC_WAIT(SPACE)                                                  \
  CLC_BUILTIN void wait_group_events(int count, SPACE event_t *events) { \
    (void)count, (void)events;                                           \
    __clc_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);           \
  }
CLC_WAIT(private)
#ifndef CLC_PRIVATE_IS_GENERIC
CLC_WAIT(generic)
#endif
