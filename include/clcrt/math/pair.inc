// Double-word arithmetic: a number held as hi + lo in a vector of two.
// The including header defines REAL and PAIR, and __clc_leading_bits.

CLC_INLINE PAIR __clc_pair(REAL hi, REAL lo) { return (PAIR)(lo, hi); }

// a + b exactly, when a is zero or its exponent is at least b's (Dekker).
CLC_INLINE PAIR __clc_fast_two_sum(REAL a, REAL b) {
  REAL sum = __clc_opaque(a + b);
  return __clc_pair(sum, b - __clc_opaque(sum - a));
}

// a + b exactly (Knuth).
CLC_INLINE PAIR __clc_two_sum(REAL a, REAL b) {
  REAL sum = __clc_opaque(a + b);
  REAL b_part = __clc_opaque(sum - a);
  REAL a_part = __clc_opaque(sum - b_part);
  return __clc_pair(sum, (a - a_part) + (b - b_part));
}

// a * b - product, where product is a * b rounded.
CLC_INLINE REAL __clc_fused_product_error(REAL a, REAL b, REAL product) {
  return __clc_fused_mad(a, b, -product);
}

// The same with no fused instruction, from the exact products of each factor's two parts (Dekker).
CLC_INLINE REAL __clc_unfused_product_error(REAL a, REAL b, REAL product) {
  REAL a_hi = __clc_leading_bits(a);
  REAL b_hi = __clc_leading_bits(b);
  REAL a_lo = a - a_hi;
  REAL b_lo = b - b_hi;
  REAL error = __clc_mad(a_hi, b_hi, -product);
  error = __clc_mad(a_hi, b_lo, error);
  error = __clc_mad(a_lo, b_hi, error);
  return __clc_mad(a_lo, b_lo, error);
}

// a * b exactly, short of overflow and underflow.
CLC_INLINE PAIR __clc_two_product(REAL a, REAL b) {
  REAL product = __clc_unfused_product(a, b);
  if (__clc_runtime_has_fma32())
    return __clc_pair(product, __clc_fused_product_error(a, b, product));
  return __clc_pair(product, __clc_unfused_product_error(a, b, product));
}

// a * b to about twice the precision, if each lo is small beside its hi.
CLC_INLINE PAIR __clc_pair_product(REAL a, PAIR b) {
  PAIR product = __clc_two_product(a, b.hi);
  return __clc_pair(product.hi, __clc_mad(a, b.lo, product.lo));
}

CLC_INLINE PAIR __clc_pair_product(PAIR a, PAIR b) {
  PAIR product = __clc_pair_product(a.hi, b);
  return __clc_pair(product.hi, __clc_mad(a.lo, b.hi, product.lo));
}

// c - a * b rounded once, when a * b is within a factor of two of c.
CLC_INLINE REAL __clc_residual(REAL c, REAL a, REAL b) {
  if (__clc_runtime_has_fma32())
    return __clc_fused_mad(-a, b, c);
  REAL product = __clc_unfused_product(a, b);
  return __clc_opaque(c - product) - __clc_unfused_product_error(a, b, product);
}

#undef REAL
#undef PAIR
