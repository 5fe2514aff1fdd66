// With the hook turned off, fma is the library's software, and __builtin_fmaf the hardware.

bool __clc_runtime_has_fma32(void) { return false; }

uint next_random(ulong *state) {
  ulong z = *state += 0x9e3779b97f4a7c15ul;
  z = (z ^ z >> 32) * 0xd6e8feb86659fd93ul;
  return (uint)((z ^ z >> 32) * 0xd6e8feb86659fd93ul >> 32);
}

// Trailing zeros make exact ties likely, and trailing ones make carries.
float draw(ulong *state, int field) {
  uint bits = next_random(state) & 0x807fffffu;
  uint choice = next_random(state);
  uint tail = 0x7fffffu >> choice % 24;
  bits = choice & 0x100 ? bits & ~tail : choice & 0x200 ? bits | tail : bits;
  return as_float(bits | (uint)(field < 0 ? 0 : field > 255 ? 255 : field) << 23);
}

int within(ulong *state, int low, int high) {
  return low + (int)(next_random(state) % (uint)(high - low + 1));
}

// control holds the seed and the trials a work-item. Each work-item reports its mismatches, the
// last one's operands, and how many results were cancellations, ties and subnormals.
kernel void compare(global const uint *control, global uint8 *reports) {
  ulong state = (ulong)control[0] << 56 ^ get_global_id(0) << 24;
  uint8 report = 0;
  for (uint trial = 0; trial < control[1]; ++trial) {
    // The product is ordinary, near the subnormals, near overflow, or anywhere.
    int kind = within(&state, 0, 3);
    int a_field = kind == 0 ? within(&state, 80, 190) : within(&state, -4, 255);
    int product_field = kind == 0   ? within(&state, 60, 200)
                        : kind == 1 ? within(&state, -30, 30)
                        : kind == 2 ? within(&state, 250, 257)
                                    : within(&state, -60, 300);
    float a = draw(&state, a_field);
    float b = draw(&state, product_field - a_field + 127);
    float c = draw(&state, product_field + within(&state, -75, 27));
    if (within(&state, 0, 2) == 0)
      c = as_float(as_int(-a * b) + within(&state, -3, 3));

    float expected = __builtin_fmaf(a, b, c);
    float result = fma(a, b, c);
    if (as_uint(result) != as_uint(expected) && (result == result || expected == expected))
      report.lo = (uint4)(report.s0 + 1, as_uint(a), as_uint(b), as_uint(c));
    report.s4 += __builtin_fabsf(expected) < 0x1p-20f * __builtin_fabsf(c);
    report.s5 +=
        (as_ulong(__builtin_fma((double)a, (double)b, (double)c)) & 0x1fffffffu) == 0x10000000u;
    report.s6 += expected != 0 && __builtin_fabsf(expected) < FLT_MIN;
  }
  reports[get_global_id(0)] = report;
}
