// The functions that round, pick or take apart, and are the same in every format.
//
// The including file defines REAL, the unsigned BITS of its width, REAL_NAN, BELOW_ONE (the
// greatest REAL under 1), MIN_NUMBER and MAX_NUMBER, which ignore a NaN argument, and
// __clc_kept_below_one, which takes 1 to BELOW_ONE and keeps NaN.

CLC_FUNCTION REAL __clc_fmin(REAL x, REAL y) { return MIN_NUMBER(x, y); }
CLC_FUNCTION REAL __clc_fmax(REAL x, REAL y) { return MAX_NUMBER(x, y); }

// In integers, since gfx8 can flush a subnormal in a comparison and yet return it from a minimum.
// NaN has the greatest magnitude.
CLC_FUNCTION REAL __clc_minmag(REAL x, REAL y) {
  BITS a = __clc_magnitude_bits(x);
  BITS b = __clc_magnitude_bits(y);
  return a < b ? x : b < a ? y : __clc_fmin(x, y);
}

CLC_FUNCTION REAL __clc_maxmag(REAL x, REAL y) {
  BITS a = __clc_magnitude_bits(x);
  BITS b = __clc_magnitude_bits(y);
  return a > b && x == x ? x : b > a && y == y ? y : __clc_fmax(x, y);
}

CLC_FUNCTION REAL __clc_fdim(REAL x, REAL y) { return x <= y ? 0 : x - y; }

// Adding a whole half would carry the number just below a half up to 1.
CLC_FUNCTION REAL __clc_round(REAL x) { return __clc_trunc(x + __clc_copysign(BELOW_ONE / 2, x)); }

CLC_FUNCTION REAL __clc_fract(REAL x, private REAL *whole) {
  *whole = __clc_floor(x);
  REAL zero = __clc_copysign((REAL)0, x);
  REAL fraction = __clc_kept_below_one(x - *whole);
  // Zero and infinity are their own doubles.
  return x + x == x ? zero : fraction;
}

CLC_FUNCTION REAL __clc_modf(REAL x, private REAL *whole) {
  *whole = __clc_trunc(x);
  return __clc_copysign(x == *whole ? 0 : x - *whole, x);
}

CLC_FUNCTION int __clc_ilogb(REAL x) {
  int exponent;
  REAL significand = __clc_fabs(__clc_frexp(x, &exponent));
  return significand == 0 ? FP_ILOGB0 : significand < 1 ? exponent - 1 : FP_ILOGBNAN;
}

CLC_FUNCTION REAL __clc_logb(REAL x) {
  int exponent;
  REAL significand = __clc_fabs(__clc_frexp(x, &exponent));
  return significand == 0 ? -INFINITY : significand < 1 ? (REAL)(exponent - 1) : significand;
}

// The code goes in the payload, below the bit that makes a NaN quiet.
CLC_STATIC REAL __clc_nan(BITS code) {
  BITS quiet = __builtin_astype((REAL)INFINITY, BITS);
  quiet |= quiet >> 1;
  return __builtin_astype((BITS)(quiet | code), REAL);
}

// In integers, which see a subnormal even where arithmetic flushes it.
CLC_FUNCTION REAL __clc_nextafter(REAL x, REAL y) {
  const BITS sign = __builtin_astype((REAL)-0.0f, BITS);
  BITS from = __builtin_astype(x, BITS);
  BITS to = __builtin_astype(y, BITS);
  if (x != x || y != y)
    return REAL_NAN;
  if (from == to || ((from | to) & ~sign) == 0)
    return y;
  if ((from & ~sign) == 0)
    return __builtin_astype((BITS)((to & sign) | 1), REAL);
  bool is_outward = ((from ^ to) & sign) == 0 && to > from;
  return __builtin_astype((BITS)(is_outward ? from + 1 : from - 1), REAL);
}

CLC_EXPORT_1(REAL, ceil, REAL)
CLC_EXPORT_1(REAL, fabs, REAL)
CLC_EXPORT_1(REAL, floor, REAL)
CLC_EXPORT_1(int, ilogb, REAL)
CLC_EXPORT_1(REAL, logb, REAL)
CLC_EXPORT_1(REAL, nan, BITS)
CLC_EXPORT_1(REAL, rint, REAL)
CLC_EXPORT_1(REAL, round, REAL)
CLC_EXPORT_1(REAL, trunc, REAL)
CLC_EXPORT_2(REAL, copysign, REAL, REAL)
CLC_EXPORT_2(REAL, fdim, REAL, REAL)
CLC_EXPORT_2(REAL, fmax, REAL, REAL)
CLC_EXPORT_2(REAL, fmin, REAL, REAL)
CLC_EXPORT_2(REAL, maxmag, REAL, REAL)
CLC_EXPORT_2(REAL, minmag, REAL, REAL)
CLC_EXPORT_2(REAL, nextafter, REAL, REAL)
CLC_EXPORT_VECTOR_SCALAR(REAL, fmax, REAL, REAL)
CLC_EXPORT_VECTOR_SCALAR(REAL, fmin, REAL, REAL)
CLC_EXPORT_1_OUT(REAL, fract, REAL)
CLC_EXPORT_1_OUT(REAL, modf, REAL)

#undef REAL
#undef BITS
#undef REAL_NAN
#undef BELOW_ONE
#undef MIN_NUMBER
#undef MAX_NUMBER
