// erf(a) is a P(a^2) below 1, and has a polynomial for each further unit until it rounds to 1.
#include "exponential.h"

// Recipe: fixed_polynomial(erf(sqrt(x)) / sqrt(x) / 2, 13, [0; 1])
static constant ulong __clc_cr_erf_series[] = {
    0x906eba8214db688du, 0xcfdb1729f90c3283u, 0xe71790d0215eedfu, 0xfc8fa639daeec8bau,
    0xab2de687328166u,   0xffe3fd24c0114a87u, 0x3f3464d846629u,   0xffff82cb6a794541u,
    0xdcf3284dcc3u,      0xfffffea0926da5f4u, 0x1fc4356499u,      0xfffffffd633f097du,
    0x2fe0e431u,         0xfffffffffdac8c1du};

// Recipe: fixed_polynomial(erf(1 + x), 20, [0; 1]) @ fixed_polynomial(erf(2 + x), 20, [0; 1])
//         @ fixed_polynomial(erf(3 + x), 20, [0; 1])
static constant ulong __clc_cr_erf_units[][21] = {
    {0xd7bb3d3a08445636u, 0x6a447c25bef09719u, 0x95bb83da410f55e9u, 0x236c2961ea548c68u,
     0x11b614b0f4a1d1b6u, 0xee49eb4f14bff666u, 0x12e45a4e8d39b6fu,  0x3e12dff372b71b3u,
     0xfec6ee9cf0d030d3u, 0xff8474550546de9du, 0x505ba1d378d5f0u,   0x5a0ea3bce04b7u,
     0xfff2d5a69d4c081cu, 0x1535b29942d37u,    0x169bf8b4be099u,    0xffffcbbf2a744909u,
     0xffffbbd803d49330u, 0x22a94404a7f5u,     0xfffff995dae31d10u, 0x3ef45b48e0u,
     0xc879f8a97u},
    {0xfecd70a13caf1997u, 0x54a6e7a33e68792u,  0xf56b230b9832ee40u, 0xc58571d23c52b91u,
     0xf72e9d345417e6eeu, 0x359ce8099b471c0u,  0x1e1935d92afceau,   0xff228faaca67ddf2u,
     0x6845092967a51fu,   0xfffcb73a82f882f5u, 0xffeec69fcbb70d68u, 0x6cdbb1f0a22d7u,
     0x55d4c78b6d9fu,     0xfffef2f2663f6b86u, 0x3d677ee2aa4au,     0x15676234e1fbu,
     0xffffefd4b11027ccu, 0x3a3a5d86660u,      0xfffffff9efc2eafdu, 0xffffffdc3df7e0dau,
     0x5211bc598u},
    {0xfffe8d6209afcbddu, 0x920474dd1993fu,    0xffe49f2a168b342cu, 0x33b6e963a3bec1u,
     0xffbb8de9385b6879u, 0x429ed551b89402u,   0xffcfa1b949687dc0u, 0x1998b48143a26cu,
     0xfff72ad0cee531f9u, 0xe952365bd3e7u,     0x105fd04823996u,    0xffff4af0123a86d9u,
     0x32cac2a32ca9u,     0x22a337e4370u,      0xfffff8484d5de779u, 0x2e761e67158u,
     0xffffffc258e71fc5u, 0xffffffc781d69c74u, 0x1b2517e780u,       0xfffffffa6451541au,
     0x7c90b54fu}};

__CLC_CR_INTEGER_PASS uint __clc_cr_erf(uint x) {
  if (__clc_cr_magnitude(x) >= as_uint(4.0f))
    return __clc_cr_signed_as(__CLC_CR_ONE, x);
  __clc_cr_wide a = __clc_cr_widen(x);
  int exponent = __clc_cr_exponent(a);
  if (exponent <= 0) {
    ulong z = __clc_cr_fraction(__clc_cr_product(a, a));
    return __clc_cr_signed_as(
        __clc_cr_round(
            __clc_cr_scale(__clc_cr_part(a, __CLC_CR_POLYNOMIAL(13, z, __clc_cr_erf_series)), 1)),
        x);
  }
  int unit = (int)(a.hi >> (64 - exponent)) - 1;
  ulong t = a.hi << exponent;
  return __clc_cr_signed_as(
      __clc_cr_round(__clc_cr_make(__CLC_CR_POLYNOMIAL(20, t, __clc_cr_erf_units[unit]), 0)), x);
}

#ifdef __CLC_CR_HAS_PAIRS
__CLC_CR_INLINE __clc_cr_guess __clc_cr_erf_guess(float x) {
  // erf(a) = 1 - e^(-t Q(t)), where t = a / 2. The sums of Horner's rule cancel, so their leading
  // parts are kept on multiples of 2^-19, where they add exactly.
  // Recipe: grid_minimax(-log(erfc(2 * x)) / x, 14, 2^-19, [0; 2], x * erfc(2 * x) / erf(2 * x))
  const float high[] = {0x1.20dd7p1f, 0x1.45f3p1f,  0x1.a4f5p-1f, -0x1.39668p-2f, -0x1.b62p-8f,
                        0x1.bc4cp-4f, -0x1.334p-4f, 0x1.252p-8f,  0x1.4224p-5f,   -0x1.672p-5f,
                        0x1.c79p-6f,  -0x1.7f7p-7f, 0x1.a94p-9f,  -0x1.1bp-11f,   0x1.5p-15f};
  const float low[] = {0x1.410a82p-21f,  0x1.b70206p-21f,  -0x1.cacf56p-21f, -0x1.765ca8p-21f,
                       0x1.082ecp-21f,   -0x1.f1c818p-21f, -0x1.ef83d6p-21f, -0x1.d9d96ap-21f,
                       -0x1.f5064p-24f,  -0x1.f74022p-23f, -0x1.1ae704p-24f, 0x1.91326p-21f,
                       -0x1.ba4ef4p-22f, 0x1.bec9b6p-22f,  0x1.95fdf6p-21f};
  const float grid_rounder = 0x1p-19f * __CLC_CR_ROUNDER;
  float t = __clc_cr_mul(__clc_cr_abs(x), 0.5f);
  float2 q = __clc_cr_pair(high[__CLC_CR_DEGREE(high)], low[__CLC_CR_DEGREE(high)]);
#pragma unroll
  for (int i = __CLC_CR_DEGREE(high) - 1; i >= 0; --i) {
    float product = __clc_cr_sub(__clc_cr_fma(q.hi, t, grid_rounder), grid_rounder);
    float rest = __clc_cr_fma(q.lo, t, __clc_cr_add(__clc_cr_fma(q.hi, t, -product), low[i]));
    q = __clc_cr_pair(__clc_cr_add(product, high[i]), rest);
  }
  float2 power = __clc_cr_pair_product(__clc_cr_fast_two_sum(q.hi, q.lo), -t);
  float2 negated = __clc_cr_pair_expm1(power.hi);
  negated = __clc_cr_add_to_lo(negated, __clc_cr_fma(negated.hi, power.lo, power.lo));
  return (__clc_cr_guess){__clc_cr_within(t, 0x1p-60f, 2.0f), negated, 0x1p-36f,
                          ~as_uint(x) & __CLC_CR_SIGN};
}
#endif

__CLC_CR_EXPORT_1(clc_cr_erf)
