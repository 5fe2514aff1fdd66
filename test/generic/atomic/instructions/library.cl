// One function for each row of the tables. Each stores a byte before its atomic and loads one after
// it, so that the waits and cache flushes between them show.
#include <clc/ext_float_atomics.h>

// Unlike the default declarations, these have every overload for the named address spaces. Clang
// cannot read them for a GPU that has no images.
#ifdef __IMAGE_SUPPORT__
#include <opencl-c.h>
#endif

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define SCOPE_sub_group memory_scope_sub_group
#define SCOPE_work_group memory_scope_work_group
#define SCOPE_device memory_scope_device
#define SCOPE_all_devices ((memory_scope)__OPENCL_MEMORY_SCOPE_ALL_SVM_DEVICES)

#define BETWEEN_ACCESSES(NAME, SPACE, STATEMENT)                                         \
  int NAME(SPACE atomic_int *p, global char *before, global const uchar *after, int x) { \
    (void)p;                                                                             \
    *before = 1;                                                                         \
    STATEMENT;                                                                           \
    return *after + x;                                                                   \
  }

#define ROW(NAME, SPACE, ORDER, SCOPE, STATEMENT)                   \
  BETWEEN_ACCESSES(NAME##__##SPACE##__##ORDER##__##SCOPE, SPACE,    \
                   const memory_order order = memory_order_##ORDER; \
                   const memory_scope scope = SCOPE_##SCOPE; STATEMENT)

#define LOAD(...) ROW(load, __VA_ARGS__, x = atomic_load_explicit(p, order, scope))
#define STORE(...) ROW(store, __VA_ARGS__, atomic_store_explicit(p, x, order, scope))
#define ADD(...) ROW(add, __VA_ARGS__, x = atomic_fetch_add_explicit(p, x, order, scope))
#define CAS(...)        \
  ROW(cas, __VA_ARGS__, \
      atomic_compare_exchange_strong_explicit(p, &x, 1, order, memory_order_relaxed, scope))
#define FENCE(...)        \
  ROW(fence, __VA_ARGS__, \
      atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE | CLK_LOCAL_MEM_FENCE, order, scope))

#define EVERY_ORDER(OPERATION, SPACE, SCOPE) \
  OPERATION(SPACE, relaxed, SCOPE)           \
  OPERATION(SPACE, acquire, SCOPE)           \
  OPERATION(SPACE, release, SCOPE) OPERATION(SPACE, acq_rel, SCOPE) OPERATION(SPACE, seq_cst, SCOPE)

#define ACCESSES(SPACE, SCOPE) \
  LOAD(SPACE, relaxed, SCOPE)  \
  LOAD(SPACE, acquire, SCOPE)  \
  LOAD(SPACE, seq_cst, SCOPE)  \
  STORE(SPACE, relaxed, SCOPE) \
  STORE(SPACE, release, SCOPE) STORE(SPACE, seq_cst, SCOPE) EVERY_ORDER(ADD, SPACE, SCOPE)
#define EVERYTHING(SCOPE) ACCESSES(global, SCOPE) EVERY_ORDER(FENCE, global, SCOPE)

EVERYTHING(sub_group)
EVERYTHING(work_group)
EVERYTHING(device)
EVERYTHING(all_devices)
EVERY_ORDER(CAS, global, device)
// Local memory narrows the scope to the work-group.
ACCESSES(local, device)
EVERY_ORDER(ADD, generic, device)

// The forms that leave out the order or the scope, and the orders of a failure.
BETWEEN_ACCESSES(add__without_order, global, x = atomic_fetch_add(p, x))
BETWEEN_ACCESSES(add__without_scope, global,
                 x = atomic_fetch_add_explicit(p, x, memory_order_acquire))
BETWEEN_ACCESSES(cas__release_or_acquire, global,
                 atomic_compare_exchange_weak_explicit(p, &x, 1, memory_order_release,
                                                       memory_order_acquire))
BETWEEN_ACCESSES(flag__test_and_set__acquire, global,
                 x = atomic_flag_test_and_set_explicit(p, memory_order_acquire))
BETWEEN_ACCESSES(flag__clear__release, global, atomic_flag_clear_explicit(p, memory_order_release))
BETWEEN_ACCESSES(opencl1__add, global, x = atomic_add((global int *)p, x))

// The instruction for each operation and type.
#define RELAXED(NAME, SPACE, T)                                  \
  T just__##NAME##__##SPACE##__##T(SPACE atomic_##T *p, T x) {   \
    return atomic_##NAME##_explicit(p, x, memory_order_relaxed); \
  }
#define UNSIGNED(U)             \
  RELAXED(exchange, global, U)  \
  RELAXED(fetch_sub, global, U) \
  RELAXED(fetch_and, global, U) \
  RELAXED(fetch_or, global, U)  \
  RELAXED(fetch_xor, global, U)
#define EXTREMES(I) RELAXED(fetch_min, global, I) RELAXED(fetch_max, global, I)
#define INTEGERS(S, U) UNSIGNED(U) EXTREMES(S) EXTREMES(U)
#define FLOATS(T)               \
  RELAXED(fetch_add, global, T) \
  RELAXED(fetch_add, local, T)  \
  RELAXED(fetch_max, global, T) \
  RELAXED(fetch_min, local, T)

INTEGERS(int, uint)
INTEGERS(long, ulong)
RELAXED(exchange, global, half)
RELAXED(exchange, local, half)
FLOATS(half)
FLOATS(float)
FLOATS(double)

// The compiler can still find the space behind a generic pointer.
int just__fetch_add__generic_to_local(local atomic_int *p) {
  return atomic_fetch_add_explicit((generic atomic_int *)p, 2, memory_order_relaxed);
}
