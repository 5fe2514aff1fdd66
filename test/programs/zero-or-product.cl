// A sum starts from zero where the branch that would start it from a product is not taken, whatever
// its registers held before.
//@ in 80 0 5 7
//@ expect 5 0 1bf0 0 5 0
static ulong start(global uint *in, ulong key) {
  ulong sum = 0;
  if (*(volatile global ulong *)in == key)
    sum = in[3] * 1021UL;
  return sum + in[2];
}

kernel void k(global ulong *out, global uint *in) {
  out[0] = start(in, -4);
  out[1] = start(in, 0x80);
  out[2] = start(in, 9);
}
