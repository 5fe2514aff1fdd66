// The atomic primitives in PTX, which is spelt out because LLVM's back end drops most orders and
// scopes. The mapping is that of NVIDIA's "Atomics Application Binary Interface". It needs sm_70,
// except that the 1.x functions get the unqualified instructions, which every GPU has.
#include "clcrt/atomic.h"

// clang-tidy does not read the instructions.
// NOLINTBEGIN(bugprone-branch-clone, readability-non-const-parameter)

#define CLC_FOR_PTX_SPACES(MACRO, ...) MACRO(global, __VA_ARGS__) MACRO(local, __VA_ARGS__)
#define CLC_PTX_global ".global"
#define CLC_PTX_local ".shared"

// Every value travels as bits.
#define CLC_PTX_ushort "h"
#define CLC_PTX_uint "r"
#define CLC_PTX_ulong "l"

// One instruction: HEAD, the scope, and TAIL. The remaining arguments are the operands.
#define CLC_PTX_SCOPED(HEAD, TAIL, ...)                          \
  if (scope == CLC_SCOPE_ALL_DEVICES)                            \
    __asm__ volatile(HEAD ".sys" TAIL : __VA_ARGS__ : "memory"); \
  else if (scope == memory_scope_device)                         \
    __asm__ volatile(HEAD ".gpu" TAIL : __VA_ARGS__ : "memory"); \
  else                                                           \
    __asm__ volatile(HEAD ".cta" TAIL : __VA_ARGS__ : "memory")

// A sequentially consistent access is this fence, and then an acquiring read or a relaxed write.
CLC_INLINE void __clc_fence_if_sequential(CLC_ORDERED) {
  if (order == memory_order_seq_cst) {
    CLC_PTX_SCOPED("fence.sc", ";", :);
  }
}

CLC_FUNCTION void __clc_atomic_fence(cl_mem_fence_flags flags, CLC_ORDERED) {
  (void)flags;
  __clc_fence_if_sequential(order, scope);
  if (order != memory_order_seq_cst) {
    CLC_PTX_SCOPED("fence.acq_rel", ";", :);
  }
}

#define CLC_PTX_ATOM(TAIL, ...)                                        \
  __clc_fence_if_sequential(order, scope);                             \
  if (order == memory_order_relaxed && scope == memory_scope_device) { \
    __asm__ volatile("atom" TAIL : __VA_ARGS__ : "memory");            \
  } else if (order == memory_order_relaxed) {                          \
    CLC_PTX_SCOPED("atom.relaxed", TAIL, __VA_ARGS__);                 \
  } else if (order == memory_order_release) {                          \
    CLC_PTX_SCOPED("atom.release", TAIL, __VA_ARGS__);                 \
  } else if (order == memory_order_acq_rel) {                          \
    CLC_PTX_SCOPED("atom.acq_rel", TAIL, __VA_ARGS__);                 \
  } else {                                                             \
    CLC_PTX_SCOPED("atom.acquire", TAIL, __VA_ARGS__);                 \
  }

#define CLC_PTX_ACCESS(SPACE, U, TYPE)                                                       \
  CLC_FUNCTION U __clc_atomic_load(volatile SPACE U *p, CLC_ORDERED) {                       \
    U x;                                                                                     \
    __clc_fence_if_sequential(order, scope);                                                 \
    if (order == memory_order_relaxed) {                                                     \
      CLC_PTX_SCOPED("ld.relaxed", CLC_PTX_##SPACE TYPE " %0, [%1];",                        \
                     "=" CLC_PTX_##U(x) : "l"((ulong)p));                                    \
    } else {                                                                                 \
      CLC_PTX_SCOPED("ld.acquire", CLC_PTX_##SPACE TYPE " %0, [%1];",                        \
                     "=" CLC_PTX_##U(x) : "l"((ulong)p));                                    \
    }                                                                                        \
    return x;                                                                                \
  }                                                                                          \
  CLC_FUNCTION void __clc_atomic_store(volatile SPACE U *p, U x, CLC_ORDERED) {              \
    __clc_fence_if_sequential(order, scope);                                                 \
    if (order == memory_order_release) {                                                     \
      CLC_PTX_SCOPED("st.release", CLC_PTX_##SPACE TYPE " [%0], %1;", : "l"((ulong)p),       \
                     CLC_PTX_##U(x));                                                        \
    } else {                                                                                 \
      CLC_PTX_SCOPED("st.relaxed", CLC_PTX_##SPACE TYPE " [%0], %1;", : "l"((ulong)p),       \
                     CLC_PTX_##U(x));                                                        \
    }                                                                                        \
  }                                                                                          \
  CLC_FUNCTION U __clc_atomic_cas(volatile SPACE U *p, U expected, U desired, CLC_ORDERED) { \
    U old;                                                                                   \
    CLC_PTX_ATOM(CLC_PTX_##SPACE ".cas" TYPE " %0, [%1], %2, %3;",                           \
                 "=" CLC_PTX_##U(old) : "l"((ulong)p), CLC_PTX_##U(expected),                \
                 CLC_PTX_##U(desired))                                                       \
    return old;                                                                              \
  }

CLC_FOR_PTX_SPACES(CLC_PTX_ACCESS, ushort, ".b16")
CLC_FOR_PTX_SPACES(CLC_PTX_ACCESS, uint, ".b32")
CLC_FOR_PTX_SPACES(CLC_PTX_ACCESS, ulong, ".b64")

#define CLC_PTX_UPDATE(SPACE, OP, T, U, OPERATION, ...)                                            \
  CLC_FUNCTION T __clc_atomic_##OP(volatile SPACE T *p, T x, __VA_ARGS__) {                        \
    U old;                                                                                         \
    CLC_PTX_ATOM(CLC_PTX_##SPACE OPERATION " %0, [%1], %2;", "=" CLC_PTX_##U(old) : "l"((ulong)p), \
                 CLC_PTX_##U(as_##U(x)))                                                           \
    return as_##T(old);                                                                            \
  }

#define CLC_PTX_INTEGER_UPDATES(SPACE, S, U, BITS)                   \
  CLC_PTX_UPDATE(SPACE, exchange, U, U, ".exch.b" BITS, CLC_ORDERED) \
  CLC_PTX_UPDATE(SPACE, add, U, U, ".add.u" BITS, CLC_ORDERED)       \
  CLC_PTX_UPDATE(SPACE, and, U, U, ".and.b" BITS, CLC_ORDERED)       \
  CLC_PTX_UPDATE(SPACE, or, U, U, ".or.b" BITS, CLC_ORDERED)         \
  CLC_PTX_UPDATE(SPACE, xor, U, U, ".xor.b" BITS, CLC_ORDERED)       \
  CLC_PTX_UPDATE(SPACE, min, U, U, ".min.u" BITS, CLC_ORDERED)       \
  CLC_PTX_UPDATE(SPACE, max, U, U, ".max.u" BITS, CLC_ORDERED)       \
  CLC_PTX_UPDATE(SPACE, min, S, U, ".min.s" BITS, CLC_ORDERED)       \
  CLC_PTX_UPDATE(SPACE, max, S, U, ".max.s" BITS, CLC_ORDERED)

CLC_FOR_PTX_SPACES(CLC_PTX_INTEGER_UPDATES, int, uint, "32")
CLC_FOR_PTX_SPACES(CLC_PTX_INTEGER_UPDATES, long, ulong, "64")

CLC_FOR_PTX_SPACES(CLC_PTX_UPDATE, add, half, ushort, ".add.noftz.f16", int order, int scope)
CLC_FOR_PTX_SPACES(CLC_PTX_UPDATE, add, double, ulong, ".add.f64", int order, int scope)
CLC_PTX_UPDATE(local, add, float, uint, ".add.f32", int order, int scope)

CLC_STATIC float __clc_atomic_add_flushing(volatile global float *p, float x, int order, int scope);
CLC_PTX_UPDATE(global, add_flushing, float, uint, ".add.f32", int order, int scope)

__CLC_ATOMIC_DEFINE_TINY_ADD(CLC_INLINE)

CLC_FUNCTION float __clc_atomic_add(volatile global float *p, float x, int order, int scope) {
  if (!__clc_atomic_is_tiny(x))
    return __clc_atomic_add_flushing(p, x, order, scope);
  // The first read may be the only access, and a load cannot release.
  volatile global uint *cell = (volatile global uint *)p;
  uint seen = order == memory_order_relaxed ? __clc_atomic_load(cell, order, scope)
                                            : __clc_atomic_or(cell, 0u, order, scope);
  return __clc_atomic_add_tiny(p, x, seen, order, scope);
}

// NOLINTEND(bugprone-branch-clone, readability-non-const-parameter)
