// A generic pointer takes the primitive of the space that it points to. PTX has generic atomics
// too, but then local memory would get neither its own instructions nor its narrower fences.
// Clang's default declarations send most atomics this way, and the test folds wherever the space is
// known.
#include "clcrt/atomic.h"
#include "clcrt/primitives/machine.h"
#include "ptx/address_space.h"

// The remaining arguments are the operands, each followed by a comma.
#define CLC_IN_ITS_SPACE(NAME, T, ...)                                                          \
  (__clc_points_to_local((T *)p)                                                                \
       ? NAME((local T *)__clc_address_in_local(p), __VA_ARGS__ order, memory_scope_work_group) \
       : NAME((global T *)__clc_address_in_global(p), __VA_ARGS__ order, scope))

#define CLC_GENERIC_UPDATE(OP, T, ...)                                        \
  CLC_FUNCTION T __clc_atomic_##OP(volatile generic T *p, T x, __VA_ARGS__) { \
    return CLC_IN_ITS_SPACE(__clc_atomic_##OP, T, x, );                       \
  }

#define CLC_GENERIC_ACCESS(U)                                                                  \
  CLC_GENERIC_UPDATE(exchange, U, CLC_ORDERED)                                                 \
  CLC_FUNCTION U __clc_atomic_load(volatile generic U *p, CLC_ORDERED) {                       \
    return CLC_IN_ITS_SPACE(__clc_atomic_load, U, );                                           \
  }                                                                                            \
  CLC_FUNCTION void __clc_atomic_store(volatile generic U *p, U x, CLC_ORDERED) {              \
    CLC_IN_ITS_SPACE(__clc_atomic_store, U, x, );                                              \
  }                                                                                            \
  CLC_FUNCTION U __clc_atomic_cas(volatile generic U *p, U expected, U desired, CLC_ORDERED) { \
    return CLC_IN_ITS_SPACE(__clc_atomic_cas, U, expected, desired, );                         \
  }

CLC_GENERIC_ACCESS(ushort)
CLC_GENERIC_ACCESS(uint)
CLC_GENERIC_ACCESS(ulong)

CLC_FOR_ATOMIC_ARITHMETIC(CLC_GENERIC_UPDATE, CLC_ORDERED)
CLC_GENERIC_UPDATE(add, half, int order, int scope)
CLC_GENERIC_UPDATE(add, float, int order, int scope)
CLC_GENERIC_UPDATE(add, double, int order, int scope)
