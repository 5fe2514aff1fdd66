// The registers of a launch, barriers and fences.
#include "clcrt/primitives/work_item.h"

bool __clc_runtime_is_opencl_launch(void);

#define ALONG(T, NAME)                         \
  T NAME##_x(void) { return __clc_##NAME(0); } \
  T NAME##_y(void) { return __clc_##NAME(1); } \
  T NAME##_z(void) { return __clc_##NAME(2); }
#define FENCE(NAME)                                   \
  void flags_of_##NAME(void) {                        \
    NAME(0);                                          \
    NAME(CLK_LOCAL_MEM_FENCE);                        \
    NAME(CLK_GLOBAL_MEM_FENCE);                       \
    NAME(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); \
  }

// CHECK: local_id_x(): mov.b32 %1, %tid.x; return %1;
// CHECK: local_id_y(): mov.b32 %1, %tid.y; return %1;
// CHECK: local_id_z(): mov.b32 %1, %tid.z; return %1;
ALONG(uint, local_id)

// CHECK: local_size_x(): mov.b32 %1, %ntid.x; return %1;
// CHECK: local_size_y(): mov.b32 %1, %ntid.y; return %1;
// CHECK: local_size_z(): mov.b32 %1, %ntid.z; return %1;
ALONG(uint, local_size)

// CHECK: enqueued_local_size_x(): mov.b32 %1, %ntid.x; return %1;
// CHECK: enqueued_local_size_y(): mov.b32 %1, %ntid.y; return %1;
// CHECK: enqueued_local_size_z(): mov.b32 %1, %ntid.z; return %1;
ALONG(uint, enqueued_local_size)

// CHECK: group_id_x(): mov.b32 %1, %envreg9; setp.eq.b32 %2, %1, 0; mov.b32 %3, %envreg0;
// CHECK-SAME: selp.b32 %4, 0, %3, %2; mov.b32 %5, %ctaid.x; add.s32 %6, %4, %5; return %6;
// CHECK: group_id_y(): mov.b32 %1, %envreg9; setp.eq.b32 %2, %1, 0; mov.b32 %3, %envreg1;
// CHECK-SAME: selp.b32 %4, 0, %3, %2; mov.b32 %5, %ctaid.y; add.s32 %6, %4, %5; return %6;
// CHECK: group_id_z(): mov.b32 %1, %envreg9; setp.eq.b32 %2, %1, 0; mov.b32 %3, %envreg2;
// CHECK-SAME: selp.b32 %4, 0, %3, %2; mov.b32 %5, %ctaid.z; add.s32 %6, %4, %5; return %6;
ALONG(uint, group_id)

// CHECK: group_count_x(): mov.b32 %1, %envreg9; setp.eq.b32 %2, %1, 0;
// CHECK-DAG: [[CUDA:%.]], %nctaid.x;
// CHECK-DAG: [[OPENCL:%.]], %envreg6;
// CHECK: selp.b32 %5, [[CUDA]], [[OPENCL]], %2; return %5;
// CHECK: group_count_y(): mov.b32 %1, %envreg9; setp.eq.b32 %2, %1, 0;
// CHECK-DAG: [[CUDA:%.]], %nctaid.y;
// CHECK-DAG: [[OPENCL:%.]], %envreg7;
// CHECK: selp.b32 %5, [[CUDA]], [[OPENCL]], %2; return %5;
// CHECK: group_count_z(): mov.b32 %1, %envreg9; setp.eq.b32 %2, %1, 0;
// CHECK-DAG: [[CUDA:%.]], %nctaid.z;
// CHECK-DAG: [[OPENCL:%.]], %envreg8;
// CHECK: selp.b32 %5, [[CUDA]], [[OPENCL]], %2; return %5;
ALONG(uint, group_count)

// CHECK: global_size_x(): {{.*}}%envreg6;{{.*}} mov.b32 %6, %ntid.x; mul.wide.u32 %7, %5, %6;
// CHECK: global_size_y(): {{.*}}%envreg7;{{.*}} mov.b32 %6, %ntid.y; mul.wide.u32 %7, %5, %6;
// CHECK: global_size_z(): {{.*}}%envreg8;{{.*}} mov.b32 %6, %ntid.z; mul.wide.u32 %7, %5, %6;
ALONG(size_t, global_size)

// CHECK: global_offset_x(): mov.b32 %1, %envreg3; mov.b32 %2, %envreg0; mov.b32 %3, %ntid.x;
// CHECK-SAME: mul.lo.s32 %4, {{%2, %3|%3, %2}}; sub.s32 %5, %1, %4; mov.b32 %6, %envreg9;
// CHECK-SAME: setp.eq.b32 %7, %6, 0; selp.b32 %8, 0, %5, %7; cvt.u64.u32 %9, %8; return %9;
// CHECK: global_offset_y(): mov.b32 %1, %envreg4; mov.b32 %2, %envreg1; mov.b32 %3, %ntid.y;
// CHECK-SAME: mul.lo.s32 %4, {{%2, %3|%3, %2}}; sub.s32 %5, %1, %4; mov.b32 %6, %envreg9;
// CHECK-SAME: setp.eq.b32 %7, %6, 0; selp.b32 %8, 0, %5, %7; cvt.u64.u32 %9, %8; return %9;
// CHECK: global_offset_z(): mov.b32 %1, %envreg5; mov.b32 %2, %envreg2; mov.b32 %3, %ntid.z;
// CHECK-SAME: mul.lo.s32 %4, {{%2, %3|%3, %2}}; sub.s32 %5, %1, %4; mov.b32 %6, %envreg9;
// CHECK-SAME: setp.eq.b32 %7, %6, 0; selp.b32 %8, 0, %5, %7; cvt.u64.u32 %9, %8; return %9;
ALONG(size_t, global_offset)

// CHECK: dimension_count(): mov.b32 %1, %envreg9;
// CHECK-SAME: %ntid.z; mul.lo.s32 {{[^;]*}}; setp.gt.u32 [[DEEP:%[0-9]+]], %{{[0-9]+}}, 1;
// CHECK-SAME: %ntid.y; mul.lo.s32 {{[^;]*}}; setp.gt.u32 [[HIGH:%[0-9]+]], %{{[0-9]+}}, 1;
// CHECK-SAME: selp.b32 [[FLAT:%[0-9]+]], 2, 1, [[HIGH]]; selp.b32 %1, 3, [[FLAT]], [[DEEP]];
// CHECK-SAME: return %1;
uint dimension_count(void) { return __clc_dimension_count(); }

// An id in a branch is the same as one before it, and is not read again.
// CHECK: global_id_twice():
// CHECK-SAME: %envreg3
// CHECK-SAME: st.global
// CHECK-NOT: %envreg
// CHECK-SAME: ret;
void global_id_twice(global uint *a, int b) {
  a[0] = get_global_id(0);
  if (b)
    a[b] = get_global_id(0);
}

// CHECK: is_opencl_launch(): return 0;
int is_opencl_launch(void) { return __clc_runtime_is_opencl_launch(); }

// CHECK: group_barrier(): {{.*}}st.shared.b32 [a], {{%?1}}; bar.sync 0; ld.shared.b32
int group_barrier(local int *a) {
  *a = 1;
  __clc_barrier(CLK_LOCAL_MEM_FENCE);
  return *a;
}

// CHECK: fence_scopes(): membar.cta; membar.gl; membar.sys; ret;
void fence_scopes(void) {
  __clc_memory_fence(memory_scope_work_group);
  __clc_memory_fence(memory_scope_device);
  __clc_memory_fence(__OPENCL_MEMORY_SCOPE_ALL_SVM_DEVICES);
}

// CHECK: flags_of_mem_fence(): membar.cta; membar.cta; membar.cta; ret;
FENCE(mem_fence)

// CHECK: flags_of_read_mem_fence(): membar.cta; membar.gl; membar.gl; ret;
FENCE(read_mem_fence)

// CHECK: flags_of_write_mem_fence(): membar.cta; membar.gl; membar.gl; ret;
FENCE(write_mem_fence)
