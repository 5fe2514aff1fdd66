// sin((n + f) pi) = (-1)^n sin(f pi), and the cosine is the sine a quarter of a turn later.
#pragma once

#include "passes.h"

// An angle in turns, as a fraction of 128 bits.
typedef ulong2 __clc_cr_turns;

// Recipe: words(2^-64 / (2 * pi), 10)
static constant uint __clc_cr_turns_per_radian[] = {
    0x00000000u, 0x00000000u, 0x28be60dbu, 0x9391054au, 0x7f09d5f4u,
    0x7d4d3770u, 0x36d8a566u, 0x4f10e410u, 0x7f9458eau, 0xf7aef158u};

__CLC_CR_INLINE uint __clc_cr_window(constant const uint *words, uint shift) {
  return (uint)(((ulong)words[0] << 32 | words[1]) >> (32 - shift));
}

// The magnitude of x in turns, to 2^-104, from 2^-13 radians up. Only four words of the constant
// count: those before give whole turns (Payne and Hanek).
__CLC_CR_INLINE __clc_cr_turns __clc_cr_radians_to_turns(uint x) {
  uint significand = (x & 0x7fffffu) | 0x800000u;
  uint skipped = (__clc_cr_magnitude(x) >> 23) - 150 + 64;
  constant uint *words = __clc_cr_turns_per_radian + skipped / 32;
  ulong fourth = __clc_cr_times_32(significand, __clc_cr_window(words + 3, skipped % 32));
  ulong third =
      __clc_cr_times_32(significand, __clc_cr_window(words + 2, skipped % 32)) + (fourth >> 32);
  ulong second =
      __clc_cr_times_32(significand, __clc_cr_window(words + 1, skipped % 32)) + (third >> 32);
  uint first = significand * __clc_cr_window(words, skipped % 32);
  return (__clc_cr_turns)(third << 32 | (uint)fourth, ((ulong)first << 32) + second);
}

// The magnitude of x half-turns, from 2^-32 up.
__CLC_CR_INLINE __clc_cr_turns __clc_cr_half_turns_to_turns(uint x) {
  int shift = (int)(__clc_cr_magnitude(x) >> 23) - 150 + 63;
  return (__clc_cr_turns)(0, shift < 64 ? (ulong)((x & 0x7fffffu) | 0x800000u) << shift : 0);
}

__CLC_CR_INLINE __clc_cr_turns __clc_cr_quarter_later(__clc_cr_turns angle) {
  return (__clc_cr_turns)(angle.lo, angle.hi + (__CLC_CR_HALF >> 1));
}

// Recipe: fixed_polynomial(sin(pi / 2 * sqrt(x)) / sqrt(x) / 2, 9, [0; 1])
static constant ulong __clc_cr_sin_series[] = {
    0xc90fdaa22168c235u, 0xad510c676906b506u, 0xa335e33bad570ccu, 0xff6696998cea1547u,
    0x541e0d21fb066u,    0xffffe1cf8b023adfu, 0x7a3d0ce381u,      0xfffffffe9052b778u,
    0x035577c7u,         0xfffffffffffa04adu};

// sin(g pi / 2), for g from 0 to 1.
__CLC_CR_INLINE __clc_cr_wide __clc_cr_sin_of_quarters(__clc_cr_wide g) {
  ulong z = __clc_cr_fraction(__clc_cr_product(g, g));
  return __clc_cr_scale(__clc_cr_part(g, __CLC_CR_POLYNOMIAL(9, z, __clc_cr_sin_series)), 1);
}

// The sine's magnitude. The angle is a multiple of pi, or at least 2^-62 turns from one.
__CLC_CR_INLINE __clc_cr_wide __clc_cr_wide_sin(__clc_cr_turns angle) {
  ulong mirror = (ulong)((long)(angle.hi << 1) >> 63);
  ulong high = (angle.hi ^ mirror) & ~__CLC_CR_HALF;
  int zeros = __builtin_clzl(high | 1);
  return __clc_cr_sin_of_quarters(
      __clc_cr_make(high << zeros | (angle.lo ^ mirror) >> (64 - zeros), 2 - zeros));
}

__CLC_CR_INLINE uint __clc_cr_sign_of_sin(__clc_cr_turns angle) {
  return (uint)(angle.hi >> 32) & __CLC_CR_SIGN;
}

__CLC_CR_INLINE uint __clc_cr_rounded_sin(__clc_cr_turns angle) {
  return __clc_cr_round(__clc_cr_wide_sin(angle)) | __clc_cr_sign_of_sin(angle);
}

#ifdef __CLC_CR_HAS_PAIRS

// a - n pi, where n is a multiple of 1/2 below 2^16. The error is below 2^-70 a.
__CLC_CR_INLINE float2 __clc_cr_pair_reduce(float a, float n) {
  // Recipe: split(pi, [|24, 24, 24|])
  const float pi[] = {0x1.921fb6p1f, -0x1.777a5cp-24f, -0x1.ee59dap-49f};
  float2 second = __clc_cr_pair_product(n, -pi[1]);
  float2 r = __clc_cr_two_sum(__clc_cr_fma(n, -pi[0], a), second.hi);
  return __clc_cr_add_to_lo(r, __clc_cr_fma(n, -pi[2], second.lo));
}

// Whether that error is negligible in r.
__CLC_CR_INLINE bool __clc_cr_is_well_reduced(float a, float2 r) {
  return __clc_cr_within(a, 0x1p-60f, 0x1p17f) && __clc_cr_abs(r.hi) > __clc_cr_mul(a, 0x1p-29f);
}

// Recipe: split(1 / pi, [|24|])
static constant float __clc_cr_inverse_pi = 0x1.45f306p-2f;

// For r within pi / 2 of zero.
__CLC_CR_INLINE float2 __clc_cr_pair_sin(float2 r) {
  // Recipe: pair_minimax(sin(sqrt(x)) / sqrt(x), 6, [|24, 48, 48, 48, 24|], [0; 2.5])
  const float high[] = {0x1p0f,          -0x1.555556p-3f,  0x1.111112p-7f, -0x1.a019fep-13f,
                        0x1.71dce8p-19f, -0x1.ae00dap-26f, 0x1.52a2f4p-33f};
  const float low[] = {0x0p0f, 0x1.557578p-28f, -0x1.ec9d44p-32f, 0x1.e8f39p-38f, 0x0p0f};
  return __clc_cr_pair_product(__CLC_CR_PAIR_POLYNOMIAL(__clc_cr_pair_product(r, r), high, low), r);
}

// sin(f pi) / f, given f^2, which is at most 1/4.
__CLC_CR_INLINE float2 __clc_cr_pair_sinpi_ratio(float2 square) {
  // Recipe: pair_minimax(sin(pi * sqrt(x)) / sqrt(x), 6, [|48, 48, 48, 48, 24|], [0; 1/4])
  const float high[] = {0x1.921fb6p1f,  -0x1.4abbcep2f,  0x1.466bc6p1f,  -0x1.32d2cap-1f,
                        0x1.5076fep-4f, -0x1.e297acp-8f, 0x1.d4e96ap-12f};
  const float low[] = {-0x1.777a94p-24f, -0x1.891f68p-24f, 0x1.b6fc8p-25f, 0x1.2c42ccp-26f, 0x0p0f};
  return __CLC_CR_PAIR_POLYNOMIAL(square, high, low);
}

#endif
