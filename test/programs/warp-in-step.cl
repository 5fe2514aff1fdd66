// The lanes that make a call and those that skip it go on together, as programs that exchange
// values through volatile memory expect. A lane counts the passes after which it has other company.
//@ only ptx
//@ items 64 64
//@ in 20
//@ expect 0*64
static uint active_lanes(void) {
  uint lanes;
  __asm__ volatile("activemask.b32 %0;" : "=r"(lanes));
  return lanes;
}

__attribute__((noinline)) static float weigh(volatile local float *cell, float x) {
  return x * cell[0] + cell[1];
}

kernel void k(global uint *out, global uint *in) {
  local float cells[65];
  uint id = get_local_id(0), changes = 0;
  cells[id] = cells[64] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  uint lanes = active_lanes();
  float sum = 0;
  for (uint pass = 0; pass < in[0]; ++pass) {
    if (pass != id % 32)
      sum += weigh(cells + pass, sum);
    changes += active_lanes() != lanes;
  }
  out[id] = changes + as_uint(sum);
}
