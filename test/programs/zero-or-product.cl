// A sum starts from zero where the branch that would start it from a product is not taken, whatever
// its registers held before. The later tests keep the sum's operands from holding it up.
//@ in 80 0 5 7
//@ items 128 32
//@ expect 13d81b7*128
kernel void k(global uint *out, global uint *in) {
  volatile global ulong *key = (global ulong *)in;
  uint addend = in[2];
  ulong sum = 0;
#pragma unroll
  for (int pass = 0; pass < 3; ++pass) {
    if (*key == 1)
      sum = (sum + (in[3] ^= 9)) * 1021;
    sum = (sum + addend) * 1021;
  }
  out[get_global_id(0)] = sum >> 8;
}
