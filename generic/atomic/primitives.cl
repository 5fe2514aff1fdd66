// The atomic primitives as LLVM's own instructions, whose orders and scopes the back end
// implements.
// They drop `volatile`, which would stop LLVM from finding the space behind a generic pointer.
#include "clcrt/atomic.h"

// Clang warns on a target whose back end has no such instructions. That target replaces them all.
#pragma clang diagnostic ignored "-Watomic-alignment"

// T is the type of U's size that has an atomic form. Where a GPU has no 16-bit operation, LLVM
// loops on the word around it, and writes the other half back only if that has not changed.
#define CLC_ATOMIC_ACCESS(SPACE, U, T)                                                            \
  CLC_FUNCTION U __clc_atomic_load(volatile SPACE U *p, CLC_ORDERED) {                            \
    return as_##U(__opencl_atomic_load((SPACE atomic_##T *)p, order, scope));                     \
  }                                                                                               \
  CLC_FUNCTION void __clc_atomic_store(volatile SPACE U *p, U x, CLC_ORDERED) {                   \
    __opencl_atomic_store((SPACE atomic_##T *)p, as_##T(x), order, scope);                        \
  }                                                                                               \
  CLC_FUNCTION U __clc_atomic_cas(volatile SPACE U *p, U expected, U desired, CLC_ORDERED) {      \
    T seen = as_##T(expected);                                                                    \
    __opencl_atomic_compare_exchange_strong((SPACE atomic_##T *)p, &seen, as_##T(desired), order, \
                                            __clc_without_release(order), scope);                 \
    return as_##U(seen);                                                                          \
  }

// NOLINTBEGIN(readability-non-const-parameter): the builtins write through p.
CLC_FOR_ATOMIC_SPACES(CLC_ATOMIC_ACCESS, ushort, half)
CLC_FOR_ATOMIC_SPACES(CLC_ATOMIC_ACCESS, uint, uint)
CLC_FOR_ATOMIC_SPACES(CLC_ATOMIC_ACCESS, ulong, ulong)

#define CLC_ATOMIC_EXCHANGE(SPACE, U)                                                    \
  CLC_FUNCTION U __clc_atomic_exchange(volatile SPACE U *p, U x, CLC_ORDERED) {          \
    CLC_RETURN_ATOMIC(__opencl_atomic_exchange((SPACE atomic_##U *)p, x, order, scope)); \
  }

CLC_FOR_ATOMIC_SPACES(CLC_ATOMIC_EXCHANGE, uint)
CLC_FOR_ATOMIC_SPACES(CLC_ATOMIC_EXCHANGE, ulong)

// No GPU exchanges 16 bits, and LLVM 15 aborts instead of writing this loop.
#define CLC_ATOMIC_EXCHANGE_BY_LOOP(SPACE, U)                                   \
  CLC_FUNCTION U __clc_atomic_exchange(volatile SPACE U *p, U x, CLC_ORDERED) { \
    __CLC_ATOMIC_UPDATE(U, p, x);                                               \
    return old;                                                                 \
  }

CLC_FOR_ATOMIC_SPACES(CLC_ATOMIC_EXCHANGE_BY_LOOP, ushort)

#define CLC_ATOMIC_ARITHMETIC(OP, T, SPACE)                                                \
  CLC_FUNCTION T __clc_atomic_##OP(volatile SPACE T *p, T x, CLC_ORDERED) {                \
    CLC_RETURN_ATOMIC(__opencl_atomic_fetch_##OP((SPACE atomic_##T *)p, x, order, scope)); \
  }

CLC_FOR_ATOMIC_ARITHMETIC(CLC_ATOMIC_ARITHMETIC, global)
CLC_FOR_ATOMIC_ARITHMETIC(CLC_ATOMIC_ARITHMETIC, local)
CLC_FOR_ATOMIC_ARITHMETIC(CLC_ATOMIC_ARITHMETIC, generic)
// NOLINTEND(readability-non-const-parameter)

// Clang has no portable fence with a scope, so this one is as wide as can be.
CLC_FUNCTION void __clc_atomic_fence(cl_mem_fence_flags flags, CLC_ORDERED) {
  (void)flags;
  (void)scope;
  __atomic_thread_fence(order);
}
