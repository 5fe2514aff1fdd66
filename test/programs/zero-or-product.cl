// A sum starts from zero where the branch that would start it from a product is not taken, whatever
// its registers held before. The later tests keep the sum's operands from holding it up.
//@ in 80 0 5 7
//@ expect 3d81b797 1
kernel void k(global ulong *out, global uint *in) {
  volatile global ulong *key = (global ulong *)in;
  uint addend = in[2];
  ulong sum = 0;
#pragma unroll
  for (int pass = 0; pass < 3; ++pass) {
    if (*key == 1)
      sum = (sum + (in[3] ^= 9)) * 1021;
    sum = (sum + addend) * 1021;
  }
  *out = sum;
}
