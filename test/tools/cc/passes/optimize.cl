// OPTIONS: -cl-std=CL3.0
// CHECK: .entry sum
// CHECK: st.global.b32 [{{.*}}], 45;
kernel void sum(global int *p) {
  int total = 0;
  for (int i = 0; i < 10; ++i)
    total += i;
  *p = total;
}

#define FOUR(...) __VA_ARGS__ __VA_ARGS__ __VA_ARGS__ __VA_ARGS__
#define MIXER(NAME)                                         \
  uint NAME(uint x, global uint *p) {                       \
    FOUR(FOUR(FOUR(x = (x ^ x >> 7) * p[x & 255] + p[1];))) \
    return x;                                               \
  }
MIXER(seldom)
MIXER(often)

// A few calls are inlined, however rare they look, or however hot.
// CHECK: .entry few_calls
// CHECK-NOT: call.uni
// CHECK: ret;
kernel void few_calls(global uint *p) {
  for (uint i = 0; i < p[0]; ++i) {
    p[i] = seldom(i, p);
    if (p[1] == 1 && p[2] == 2 && p[3] == 3 && p[4] == 4 && p[5] == 5 && p[6] == 6 && p[7] == 7)
      p[8] = seldom(p[9], p);
  }
}

// Of these two, only the one whose memory others can write is inlined against the program's wish.
// CHECK: .entry exchange
// CHECK-NOT: call.uni{{.*}}peek
// CHECK: call.uni{{.*}}round_twice
// CHECK-NOT: call.uni{{.*}}peek
// CHECK: ret;
__attribute__((noinline)) float peek(volatile local float *cell) { return cell[1]; }
__attribute__((noinline)) float round_twice(float x) {
  volatile float square = x * x;
  return square + x;
}
kernel void exchange(global float *p, local float *tile) { *p = round_twice(peek(tile)); }

// CHECK: .entry many_calls
// CHECK-COUNT-256: call.uni
kernel void many_calls(global uint *p) { FOUR(FOUR(FOUR(FOUR(*p = often(*p, p);)))) }

// What does not change is lifted out of a short loop. In a long one it would hold a register.
// CHECK: .entry short_loop
// CHECK: ld.shared
// CHECK: "nounroll"
// CHECK: .entry long_loop
// CHECK-NOT: ld.shared
// CHECK: "nounroll"
// CHECK: ld.shared
#define LOOP(NAME, ...)                                        \
  kernel void NAME(global float *p, local float *q, float a) { \
    _Pragma("nounroll") for (int i = 0; p[i] > 0; ++i) {       \
      float x = p[i] * *q;                                     \
      __VA_ARGS__ p[i] = x;                                    \
    }                                                          \
  }
LOOP(short_loop, )
LOOP(long_loop, FOUR(FOUR(FOUR(FOUR(x = x * x + a;)))))

// The library sees a required size: a group of 8 is summed in three steps.
// CHECK: .entry small_group
// CHECK-COUNT-3: shfl
// CHECK-NOT: shfl
__attribute__((reqd_work_group_size(4, 2, 1))) kernel void small_group(global float *p) {
  *p = sub_group_reduce_add(p[get_local_id(0)]);
}
