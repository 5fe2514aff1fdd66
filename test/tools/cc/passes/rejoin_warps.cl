__attribute__((noinline)) static int peek(volatile local int *cell) { return *cell; }
__attribute__((noinline)) static int await(volatile local int *cell) {
  while (!peek(cell)) {
  }
  return *cell;
}
__attribute__((noinline)) static int await_two(local int *cells) {
  return await(cells) + await(cells + 1);
}

// CHECK: .entry skip
// CHECK: activemask.b32 [[LANES:%r[0-9]+]]
// CHECK: call
// CHECK: bar.warp.sync [[LANES]]
kernel void skip(global int *p, local int *tile) {
  size_t id = get_local_id(0);
  p[id] = id > 2 && p[id] ? peek(tile + id) : 5;
}

// The first lane waits for what the second does after the if.
// CHECK: .entry hand_over
// CHECK-NOT: bar.warp.sync
// CHECK: ret;
kernel void hand_over(global int *p, volatile local int *flags) {
  size_t id = get_local_id(0);
  if (id == 0)
    *p = await_two((local int *)flags);
  flags[id / 2] = 1;
}
