// The atomic_* and atom_* functions of OpenCL 1.x, which are relaxed and span the device.
#include "clcrt/atomic.h"

#define CLC_RELAXED memory_order_relaxed, memory_scope_device

// NAME(p, x) applies the primitive OP to OPERAND, in the type AS.
#define CLC_OPENCL1_BINARY(NAME, SPACE, T, OP, AS, OPERAND)                         \
  CLC_BUILTIN T NAME(volatile SPACE T *p, T x) {                                    \
    return as_##T(__clc_atomic_##OP((volatile SPACE AS *)p, OPERAND, CLC_RELAXED)); \
  }

#define CLC_OPENCL1_ATOMICS(SPACE, PREFIX, T, U)                                          \
  CLC_OPENCL1_BINARY(PREFIX##_add, SPACE, T, add, U, (U)x)                                \
  CLC_OPENCL1_BINARY(PREFIX##_sub, SPACE, T, add, U, -(U)x)                               \
  CLC_OPENCL1_BINARY(PREFIX##_and, SPACE, T, and, U, (U)x)                                \
  CLC_OPENCL1_BINARY(PREFIX##_or, SPACE, T, or, U, (U)x)                                  \
  CLC_OPENCL1_BINARY(PREFIX##_xor, SPACE, T, xor, U, (U)x)                                \
  CLC_OPENCL1_BINARY(PREFIX##_min, SPACE, T, min, T, x)                                   \
  CLC_OPENCL1_BINARY(PREFIX##_max, SPACE, T, max, T, x)                                   \
  CLC_OPENCL1_BINARY(PREFIX##_xchg, SPACE, T, exchange, U, (U)x)                          \
  CLC_BUILTIN T PREFIX##_inc(volatile SPACE T *p) {                                       \
    return __clc_atomic_add((volatile SPACE U *)p, (U)1, CLC_RELAXED);                    \
  }                                                                                       \
  CLC_BUILTIN T PREFIX##_dec(volatile SPACE T *p) {                                       \
    return __clc_atomic_add((volatile SPACE U *)p, -(U)1, CLC_RELAXED);                   \
  }                                                                                       \
  CLC_BUILTIN T PREFIX##_cmpxchg(volatile SPACE T *p, T expected, T desired) {            \
    return __clc_atomic_cas((volatile SPACE U *)p, (U)expected, (U)desired, CLC_RELAXED); \
  }

// C++ for OpenCL has the atomic_* functions on generic pointers too.
#define CLC_OPENCL1_CORE(SPACE)                  \
  CLC_OPENCL1_ATOMICS(SPACE, atomic, int, uint)  \
  CLC_OPENCL1_ATOMICS(SPACE, atomic, uint, uint) \
  CLC_OPENCL1_BINARY(atomic_xchg, SPACE, float, exchange, uint, as_uint(x))
CLC_OPENCL1_CORE(global)
CLC_OPENCL1_CORE(local)
CLC_OPENCL1_CORE(generic)

#define CLC_OPENCL1_EXTENSIONS(SPACE)           \
  CLC_OPENCL1_ATOMICS(SPACE, atom, int, uint)   \
  CLC_OPENCL1_ATOMICS(SPACE, atom, uint, uint)  \
  CLC_OPENCL1_ATOMICS(SPACE, atom, long, ulong) \
  CLC_OPENCL1_ATOMICS(SPACE, atom, ulong, ulong)
CLC_OPENCL1_EXTENSIONS(global)
CLC_OPENCL1_EXTENSIONS(local)
