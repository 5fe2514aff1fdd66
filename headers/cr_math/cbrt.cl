// cbrt(2^(3k + j) m) = 2^k cbrt(2^j) cbrt(m), where m is from 1 to 2.
#include "passes.h"

// Recipe: fixed_polynomial((1 + x)^(1/3) / 2, 9, [0; 1])
static constant ulong __clc_cr_cbrt_series[] = {
    0x80000001b0f05cceu, 0x2aaaa957016d13a4u, 0xf1c7492a39a19948u, 0x7e46374ae9d1765u,
    0xfacba8eddca2440eu, 0x39a53c4db35a738u,  0xfdaf84af270a5ee5u, 0x12f5941ac2be705u,
    0xff99803f196ffbc4u, 0x1066f3183a6cdbu};

__CLC_CR_INTEGER_PASS uint __clc_cr_cbrt(uint x) {
  if (__clc_cr_magnitude(x) == 0 || __clc_cr_magnitude(x) >= __CLC_CR_INFINITY)
    return __clc_cr_signed_as(__clc_cr_magnitude(x), x);
  __clc_cr_wide a = __clc_cr_widen(x);
  uint raised = (uint)(__clc_cr_exponent(a) - 1 + 3 * 50);
  uint j = raised % 3;
  ulong t = a.hi << 1;
  // Recipe: fixed_point(1/2) @ fixed_point(2^(1/3) / 2) @ fixed_point(2^(2/3) / 2)
  ulong factor = j == 0 ? 0x8000000000000000u : j == 1 ? 0xa14517cc6b945711u : 0xcb2ff529eb71e416u;
  uint n =
      (uint)((__clc_cr_times(__CLC_CR_POLYNOMIAL(9, t, __clc_cr_cbrt_series), factor) >> 36) + 1) >>
      1;
  // 2^(75 + j) m - n^3 is small, so the bits that overflow do not matter.
  ulong residual = (a.hi << (12 + j)) - __clc_cr_times_32(n, n) * n;
  return __clc_cr_signed_as(__clc_cr_round_near(n, (long)residual, (int)(raised / 3) - 50 - 25), x);
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_cbrt_guess(float x) {
  uint raised = (__clc_cr_magnitude(as_uint(x)) >> 23) + 2; // 3 * 43 more than the exponent
  uint third = raised * 0x5556u >> 16;
  uint j = raised - 3 * third;
  float m = as_float((as_uint(x) & 0x7fffffu) | __CLC_CR_ONE);
  float t = __clc_cr_sub(m, 1.5f);
  // Recipe: minimax((x + 1.5)^(1/3), 0, [|0, ..., 6|], SG, [-1/2; 1/2])
  const float c[] = {0x1.250cp0f,     0x1.047d1ap-2f, -0x1.cf2706p-5f, 0x1.55b7e8p-6f,
                     -0x1.2d3aa6p-7f, 0x1.52ab56p-8f, -0x1.79a444p-9f};
  float y = c[__CLC_CR_DEGREE(c)];
#pragma unroll
  for (int i = __CLC_CR_DEGREE(c) - 1; i >= 0; --i)
    y = __clc_cr_fma(y, t, c[i]);
  // Recipe: split(2^(1/3), [|24|]) @ split(2^(2/3), [|24|])
  y = __clc_cr_mul(y, j == 0 ? 1.0f : j == 1 ? 0x1.428a3p0f : 0x1.965feap0f);
  // One step of Newton's method.
  float2 square = __clc_cr_pair_product(y, y);
  float residual =
      __clc_cr_fma(-square.lo, y, __clc_cr_fma(-square.hi, y, as_float(as_uint(m) + (j << 23))));
  float2 root = __clc_cr_pair(
      y, __clc_cr_mul(residual, __clc_cr_estimate_reciprocal(__clc_cr_mul(square.hi, 3.0f))));
  return (__clc_cr_guess){raised - 3 < 254, root, 0x1p-40f,
                          ((third - 43) << 23) + (as_uint(x) & __CLC_CR_SIGN)};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_cbrt)
