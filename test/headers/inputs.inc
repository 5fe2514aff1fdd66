// Draws arguments, as bits, in C and in OpenCL C. The includer defines uint and ulong.

enum { DRAWS_UNARY, DRAWS_DIVIDE, DRAWS_HYPOT, DRAWS_ATAN2, DRAWS_POW };

// From low to high, both included.
static inline uint draw(ulong *state, uint low, uint high) {
  ulong z = *state += 0x9e3779b97f4a7c15u;
  z = (z ^ z >> 32) * 0xd6e8feb86659fd93u;
  z = (z ^ z >> 32) * 0xd6e8feb86659fd93u;
  return low + (uint)((z >> 32) * ((ulong)(high - low) + 1) >> 32);
}

// About n 2^(exponent - 160), for an n below 2^24. It is exact if the floats have it.
static inline uint scaled(uint n, uint exponent) {
  if (n == 0)
    return 0;
  int shift = __builtin_clz(n) - 8;
  int field = (int)exponent - 11 - shift;
  if (field < 0)
    return field > -32 ? n << shift >> -field : 0;
  return field > 253 ? 0x7f800000u : ((uint)field << 23) + (n << shift);
}

static inline uint draw_float(ulong *state, uint least_field, uint greatest_field) {
  return draw(state, least_field << 23, (greatest_field << 23) + 0x7fffffu);
}

static inline uint draw_short(ulong *state) { return draw(state, 1, 2u << draw(state, 0, 12)); }

// a / b is as near to a tie as a quotient can be: 2^25 a is next to a multiple of b.
static inline void draw_near_tie(ulong *state, uint *a, uint *b) {
  *b = draw(state, 1 << 23, (1 << 24) - 1) | 1;
  uint inverse = *b;
  for (int i = 0; i < 4; ++i)
    inverse *= 2 - inverse * *b;
  ulong tie = (draw(state, 0, 1) ? inverse : -inverse) % (1 << 25);
  *a = (uint)((tie * *b + 1) >> 25);
}

// Results that are ties, exact, or next to a tie.
static inline void draw_hard(ulong *state, int kind, uint *x, uint *y) {
  uint exponent = draw(state, 8, 264);
  uint a = draw_short(state);
  uint b = draw_short(state);
  if (kind == DRAWS_POW) { // (a^(2^k) 2^(j 2^k))^(b / 2^k)
    uint k = draw(state, 0, 3);
    a = draw(state, 1, 1u << draw(state, 1, 24 >> k));
    for (uint i = 0; i < k; ++i)
      a *= a;
    b = draw(state, 1, 1u << draw(state, 1, 5));
    uint reach = 160 / (b > 1u << k ? b : 1u << k);
    *x = scaled(a, 160 + ((draw(state, 0, 2 * reach) - reach) << k));
    *y = scaled(b, 160 - k);
  } else if (kind == DRAWS_HYPOT && draw(state, 0, 1)) { // Euclid's triples
    a = draw(state, 2, 4500);
    b = draw(state, 1, a - 1);
    *x = scaled((a * a - b * b) % (1 << 24), exponent);
    *y = scaled(a * b % (1 << 24), exponent + 1);
  } else if (kind == DRAWS_HYPOT) { // x^2 + y^2 = (x + 1/2)^2 when y^2 = x + 1/4
    b = draw(state, 3 << 22, (1 << 24) - 1);
    *x = scaled((uint)((ulong)b * b >> 24), exponent + 12);
    *y = scaled(b, exponent);
  } else if (kind != DRAWS_UNARY && draw(state, 0, 1)) {
    draw_near_tie(state, &a, &b);
    *x = scaled(a, exponent);
    *y = scaled(b, exponent + draw(state, 0, 32));
  } else if (kind != DRAWS_UNARY) { // subnormal quotients
    exponent = draw(state, 11, 100);
    *x = scaled(a * (b % 2048), exponent);
    *y = scaled(b % 2048, exponent + draw(state, 140, 160));
  } else {
    *x = scaled(a, draw(state, 130, 170));
  }
}

// One draw in every hard_period is hard.
static inline void draw_arguments(ulong *state, int kind, uint hard_period, uint *x, uint *y) {
  *x = draw(state, 0, ~0u);
  *y = draw(state, 0, ~0u);
  uint x_sign = kind == DRAWS_POW && *x % 16 ? 0 : *x & 0x80000000u;
  uint y_sign = *y & 0x80000000u;
  uint field = *x >> 23 & 0xff;
  uint spread = draw(state, 0, 7);
  if (draw(state, 1, hard_period) == 1) {
    draw_hard(state, kind, x, y);
  } else if (spread == 0) {
    return;
  } else if (spread < 4 || kind == DRAWS_UNARY) {
    *x = draw_float(state, spread < 4 ? 123 : 100, 133);
    *y = draw_float(state, 123, 130);
  } else if (kind != DRAWS_POW) { // of like size
    *y = draw_float(state, field > 16 ? field - 16 : 0, field < 238 ? field + 16 : 254);
  } else if (spread < 6) { // any base
    *y = draw_float(state, 118, 127);
  } else { // a base near 1, and a result of any size
    uint bits = draw(state, 0, 22);
    *x = 0x3f800000u - (2u << bits) + draw(state, 0, 4u << bits);
    *y = draw_float(state, 148 - bits, 155 - bits);
  }
  *x = (*x & 0x7fffffffu) | x_sign;
  *y = (*y & 0x7fffffffu) | y_sign;
}
