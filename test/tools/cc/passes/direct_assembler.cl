// CHECK: .entry blur$x
// CHECK: .reqntid 8, 4, 2
__attribute__((reqd_work_group_size(8, 4, 2))) kernel void blur$x(global int *p) {
  *p = get_local_size(1);
}

// CHECK: .entry few_sums
// CHECK-NOT: .minnctapersm
// CHECK: .entry many_sums
// CHECK: .minnctapersm 1
#define SUMS(NAME, T)                                                                    \
  __attribute__((reqd_work_group_size(64, 1, 1))) kernel void NAME(global T *p, int n) { \
    local T tile[64];                                                                    \
    T a = 0, b = 0;                                                                      \
    for (int i = 0; i < n; ++i) {                                                        \
      tile[get_local_id(0)] = p[i];                                                      \
      barrier(CLK_LOCAL_MEM_FENCE);                                                      \
      a += tile[0], b += tile[1];                                                        \
    }                                                                                    \
    *p = a * b;                                                                          \
  }
SUMS(few_sums, float4)
SUMS(many_sums, float16)
