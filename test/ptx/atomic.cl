// Atomics: each operation in each space, and then each order and scope.
#include "clcrt/atomic.h"

#define RELAXED memory_order_relaxed, memory_scope_device

#define UPDATE(OP, T)                                                       \
  T OP##_##T(global T *a, local T *b, T c) {                                \
    return __clc_atomic_##OP(b, __clc_atomic_##OP(a, c, RELAXED), RELAXED); \
  }                                                                         \
  T generic_##OP##_##T(T *a, T b) { return __clc_atomic_##OP(a, b, RELAXED); }
#define ACCESS(SPACE, T)                                                                  \
  void access_##SPACE##_##T(SPACE T *a, T b) {                                            \
    __clc_atomic_store(a, __clc_atomic_cas(a, __clc_atomic_load(a, RELAXED), b, RELAXED), \
                       RELAXED);                                                          \
  }
#define ORDER(NAME, SCOPE)                                                    \
  uint NAME##_##SCOPE(global uint *a, uint b) {                               \
    return __clc_atomic_add(a, b, memory_order_##NAME, memory_scope_##SCOPE); \
  }

// CHECK: exchange_uint(): atom.global.exch.b32 %1, [a], c; atom.shared.exch.b32 %2, [b], %1;
// CHECK-SAME: return %2;
// CHECK: generic_exchange_uint():
// CHECK-SAME: {{.*}}shared.exch.b32 %3, [%2], b;{{.*}}global.exch.b32 %3, [%4], b;
UPDATE(exchange, uint)

// CHECK: add_uint(): atom.global.add.u32 %1, [a], c; atom.shared.add.u32 %2, [b], %1; return %2;
// CHECK: generic_add_uint(): isspacep.shared %1, a; @!%1 bra L1; cvta.to.shared.u64 %2, a;
// CHECK-SAME: atom.relaxed.cta.shared.add.u32 %3, [%2], b; bra.uni L2;
// CHECK-SAME: L1: cvta.to.global.u64 %4, a; atom.global.add.u32 %3, [%4], b; L2: return %3;
UPDATE(add, uint)

// CHECK: and_uint(): atom.global.and.b32 %1, [a], c; atom.shared.and.b32 %2, [b], %1; return %2;
// CHECK: generic_and_uint(): {{.*}}shared.and.b32 %3, [%2], b;{{.*}}global.and.b32 %3, [%4], b;
UPDATE(and, uint)

// CHECK: or_uint(): atom.global.or.b32 %1, [a], c; atom.shared.or.b32 %2, [b], %1; return %2;
// CHECK: generic_or_uint(): {{.*}}shared.or.b32 %3, [%2], b;{{.*}}global.or.b32 %3, [%4], b;
UPDATE(or, uint)

// CHECK: xor_uint(): atom.global.xor.b32 %1, [a], c; atom.shared.xor.b32 %2, [b], %1; return %2;
// CHECK: generic_xor_uint(): {{.*}}shared.xor.b32 %3, [%2], b;{{.*}}global.xor.b32 %3, [%4], b;
UPDATE(xor, uint)

// CHECK: min_uint(): atom.global.min.u32 %1, [a], c; atom.shared.min.u32 %2, [b], %1; return %2;
// CHECK: generic_min_uint(): {{.*}}shared.min.u32 %3, [%2], b;{{.*}}global.min.u32 %3, [%4], b;
UPDATE(min, uint)

// CHECK: max_uint(): atom.global.max.u32 %1, [a], c; atom.shared.max.u32 %2, [b], %1; return %2;
// CHECK: generic_max_uint(): {{.*}}shared.max.u32 %3, [%2], b;{{.*}}global.max.u32 %3, [%4], b;
UPDATE(max, uint)

// CHECK: min_int(): atom.global.min.s32 %1, [a], c; atom.shared.min.s32 %2, [b], %1; return %2;
// CHECK: generic_min_int(): {{.*}}shared.min.s32 %3, [%2], b;{{.*}}global.min.s32 %3, [%4], b;
UPDATE(min, int)

// CHECK: max_int(): atom.global.max.s32 %1, [a], c; atom.shared.max.s32 %2, [b], %1; return %2;
// CHECK: generic_max_int(): {{.*}}shared.max.s32 %3, [%2], b;{{.*}}global.max.s32 %3, [%4], b;
UPDATE(max, int)

// CHECK: exchange_ulong(): atom.global.exch.b64 %1, [a], c; atom.shared.exch.b64 %2, [b], %1;
// CHECK-SAME: return %2;
// CHECK: generic_exchange_ulong():
// CHECK-SAME: {{.*}}shared.exch.b64 %3, [%2], b;{{.*}}global.exch.b64 %3, [%4], b;
UPDATE(exchange, ulong)

// CHECK: add_ulong(): atom.global.add.u64 %1, [a], c; atom.shared.add.u64 %2, [b], %1; return %2;
// CHECK: generic_add_ulong(): {{.*}}shared.add.u64 %3, [%2], b;{{.*}}global.add.u64 %3, [%4], b;
UPDATE(add, ulong)

// CHECK: and_ulong(): atom.global.and.b64 %1, [a], c; atom.shared.and.b64 %2, [b], %1; return %2;
// CHECK: generic_and_ulong(): {{.*}}shared.and.b64 %3, [%2], b;{{.*}}global.and.b64 %3, [%4], b;
UPDATE(and, ulong)

// CHECK: or_ulong(): atom.global.or.b64 %1, [a], c; atom.shared.or.b64 %2, [b], %1; return %2;
// CHECK: generic_or_ulong(): {{.*}}shared.or.b64 %3, [%2], b;{{.*}}global.or.b64 %3, [%4], b;
UPDATE(or, ulong)

// CHECK: xor_ulong(): atom.global.xor.b64 %1, [a], c; atom.shared.xor.b64 %2, [b], %1; return %2;
// CHECK: generic_xor_ulong(): {{.*}}shared.xor.b64 %3, [%2], b;{{.*}}global.xor.b64 %3, [%4], b;
UPDATE(xor, ulong)

// CHECK: min_ulong(): atom.global.min.u64 %1, [a], c; atom.shared.min.u64 %2, [b], %1; return %2;
// CHECK: generic_min_ulong(): {{.*}}shared.min.u64 %3, [%2], b;{{.*}}global.min.u64 %3, [%4], b;
UPDATE(min, ulong)

// CHECK: max_ulong(): atom.global.max.u64 %1, [a], c; atom.shared.max.u64 %2, [b], %1; return %2;
// CHECK: generic_max_ulong(): {{.*}}shared.max.u64 %3, [%2], b;{{.*}}global.max.u64 %3, [%4], b;
UPDATE(max, ulong)

// CHECK: min_long(): atom.global.min.s64 %1, [a], c; atom.shared.min.s64 %2, [b], %1; return %2;
// CHECK: generic_min_long(): {{.*}}shared.min.s64 %3, [%2], b;{{.*}}global.min.s64 %3, [%4], b;
UPDATE(min, long)

// CHECK: max_long(): atom.global.max.s64 %1, [a], c; atom.shared.max.s64 %2, [b], %1; return %2;
// CHECK: generic_max_long(): {{.*}}shared.max.s64 %3, [%2], b;{{.*}}global.max.s64 %3, [%4], b;
UPDATE(max, long)

// CHECK: add_double(): atom.global.add.f64 %1, [a], c; atom.shared.add.f64 %2, [b], %1; return %2;
// CHECK: generic_add_double(): {{.*}}shared.add.f64 %3, [%2], b;{{.*}}global.add.f64 %3, [%4], b;
UPDATE(add, double)

// CHECK: add_half(): atom.global.add.noftz.f16 %1, [a], c; atom.shared.add.noftz.f16 %2, [b], %1;
// CHECK-SAME: return %2;
// CHECK: generic_add_half():
// CHECK-SAME: {{.*}}shared.add.noftz.f16 %3, [%2], b;{{.*}}global.add.noftz.f16 %3, [%4], b;
UPDATE(add, half)

// CHECK: add_float(): mov.b32 %1, 1; setp.gt.f32 %2, %1, 0f00000000; shl.b32 %3, c, 1;
// CHECK-SAME: setp.lt.u32 %4, %3, 452984832; and.pred %5, %4, %2; @%5 bra L1;
// CHECK-SAME: atom.global.add.f32 %6, [a], c; L2: atom.shared.add.f32 %7, [b], %6; return %7;
// CHECK-SAME: L1: ld.relaxed.gpu.global.b32 %8, [a];
// CHECK-SAME: add.rn.f32 [[SUM:%[0-9]+]],
// CHECK-SAME: setp.eq.b32 {{%[0-9]+}}, %6, [[SUM]];
// CHECK-SAME: atom.global.cas.b32 %8, [a], %6, [[SUM]];
// CHECK: generic_add_float(): {{.*}}shared.add.f32 %3, [%2], b;{{.*}}global.add.f32
// CHECK-SAME: atom.global.cas.b32
UPDATE(add, float)

// CHECK: access_global_ushort(): ld.relaxed.gpu.global.b16 %1, [a];
// CHECK-SAME: atom.global.cas.b16 %2, [a], %1, b; st.relaxed.gpu.global.b16 [a], %2; ret;
ACCESS(global, ushort)

// CHECK: access_local_ushort(): ld.relaxed.gpu.shared.b16 %1, [a];
// CHECK-SAME: atom.shared.cas.b16 %2, [a], %1, b; st.relaxed.gpu.shared.b16 [a], %2; ret;
ACCESS(local, ushort)

// CHECK: access_generic_ushort():
// CHECK-DAG: ld.relaxed.cta.shared.b16 %3,
// CHECK-DAG: ld.relaxed.gpu.global.b16 %3,
// CHECK-DAG: atom.relaxed.cta.shared.cas.b16 [[OLD:%.]], [%{{[0-9]+}}], %3, b;
// CHECK-DAG: atom.global.cas.b16 [[OLD]], [%{{[0-9]+}}], %3, b;
// CHECK-DAG: st.relaxed.cta.shared.b16 [%{{[0-9]+}}], [[OLD]];
// CHECK-DAG: st.relaxed.gpu.global.b16 [%{{[0-9]+}}], [[OLD]];
ACCESS(generic, ushort)

// CHECK: access_global_uint(): ld.relaxed.gpu.global.b32 %1, [a];
// CHECK-SAME: atom.global.cas.b32 %2, [a], %1, b; st.relaxed.gpu.global.b32 [a], %2; ret;
ACCESS(global, uint)

// CHECK: access_local_uint(): ld.relaxed.gpu.shared.b32 %1, [a];
// CHECK-SAME: atom.shared.cas.b32 %2, [a], %1, b; st.relaxed.gpu.shared.b32 [a], %2; ret;
ACCESS(local, uint)

// CHECK: access_generic_uint():
// CHECK-DAG: ld.relaxed.cta.shared.b32 %3,
// CHECK-DAG: ld.relaxed.gpu.global.b32 %3,
// CHECK-DAG: atom.relaxed.cta.shared.cas.b32 [[OLD:%.]], [%{{[0-9]+}}], %3, b;
// CHECK-DAG: atom.global.cas.b32 [[OLD]], [%{{[0-9]+}}], %3, b;
// CHECK-DAG: st.relaxed.cta.shared.b32 [%{{[0-9]+}}], [[OLD]];
// CHECK-DAG: st.relaxed.gpu.global.b32 [%{{[0-9]+}}], [[OLD]];
ACCESS(generic, uint)

// CHECK: access_global_ulong(): ld.relaxed.gpu.global.b64 %1, [a];
// CHECK-SAME: atom.global.cas.b64 %2, [a], %1, b; st.relaxed.gpu.global.b64 [a], %2; ret;
ACCESS(global, ulong)

// CHECK: access_local_ulong(): ld.relaxed.gpu.shared.b64 %1, [a];
// CHECK-SAME: atom.shared.cas.b64 %2, [a], %1, b; st.relaxed.gpu.shared.b64 [a], %2; ret;
ACCESS(local, ulong)

// CHECK: access_generic_ulong():
// CHECK-DAG: ld.relaxed.cta.shared.b64 %3,
// CHECK-DAG: ld.relaxed.gpu.global.b64 %3,
// CHECK-DAG: atom.relaxed.cta.shared.cas.b64 [[OLD:%.]], [%{{[0-9]+}}], %3, b;
// CHECK-DAG: atom.global.cas.b64 [[OLD]], [%{{[0-9]+}}], %3, b;
// CHECK-DAG: st.relaxed.cta.shared.b64 [%{{[0-9]+}}], [[OLD]];
// CHECK-DAG: st.relaxed.gpu.global.b64 [%{{[0-9]+}}], [[OLD]];
ACCESS(generic, ulong)

// CHECK: generic_exchange_ushort(): {{.*}}shared.cas.b16 %3, [%2], %4, b;
// CHECK-SAME: atom.global.cas.b16 %7, [%6], %4, b;
ushort generic_exchange_ushort(ushort *a, ushort b) { return __clc_atomic_exchange(a, b, RELAXED); }

// CHECK: relaxed_work_group(): atom.relaxed.cta.global.add.u32 %1, [a], b; return %1;
ORDER(relaxed, work_group)

// CHECK: acquire_device(): atom.acquire.gpu.global.add.u32 %1, [a], b; return %1;
ORDER(acquire, device)

// CHECK: release_device(): atom.release.gpu.global.add.u32 %1, [a], b; return %1;
ORDER(release, device)

// CHECK: acq_rel_work_group(): atom.acq_rel.cta.global.add.u32 %1, [a], b; return %1;
ORDER(acq_rel, work_group)

// CHECK: seq_cst_device(): fence.sc.gpu; atom.acquire.gpu.global.add.u32 %1, [a], b; return %1;
ORDER(seq_cst, device)

// CHECK: fences(): fence.acq_rel.cta; fence.sc.sys; ret;
void fences(void) {
  __clc_atomic_fence(CLK_GLOBAL_MEM_FENCE, memory_order_acquire, memory_scope_work_group);
  __clc_atomic_fence(CLK_GLOBAL_MEM_FENCE, memory_order_seq_cst, CLC_SCOPE_ALL_DEVICES);
}

// CHECK: acquire_and_release(): ld.acquire.gpu.global.b32 %1, [a];
// CHECK-SAME: st.release.sys.global.b32 [a], %1; ret;
void acquire_and_release(global uint *a) {
  __clc_atomic_store(a, __clc_atomic_load(a, memory_order_acquire, memory_scope_device),
                     memory_order_release, CLC_SCOPE_ALL_DEVICES);
}

// CHECK: add_float_releasing(): {{.*}}atom.release.gpu.global.add.f32 %6, [a], b;
// CHECK-SAME: atom.release.gpu.global.or.b32
// CHECK-SAME: atom.release.gpu.global.cas.b32
float add_float_releasing(global float *a, float b) {
  return __clc_atomic_add(a, b, memory_order_release, memory_scope_device);
}
