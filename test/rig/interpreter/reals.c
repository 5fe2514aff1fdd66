// The exact operations on floating values. Each is computed in double and then rounded to its type,
// which for half and float is the same as rounding once.
#include "rig/interpreter/operation.h"

#include <math.h>

static double test(Work *work, bool flag) {
  raise_flag(work, flag);
  return 0;
}

static double fused(const Work *work, double a, double b, double c) {
  return work->type.bits == 32 ? fmaf((float)a, (float)b, (float)c) : fma(a, b, c);
}

static double unfused(const Work *work, double a, double b, double c) {
  NumberType type = work->type;
  return real_from_bits(type, flushed_bits(type, real_to_bits(type, a * b))) + c;
}

// A quiet NaN loses to a number, and so does a signalling one outside IEEE mode. -0 is below +0.
static double extreme(const Work *work, double a, double b, bool wants_greater) {
  if (work->wave->mode & IEEE_MODE && (real_signals(a) || real_signals(b)))
    return real_quieted(real_signals(a) ? a : b);
  if (isnan(a) || isnan(b))
    return isnan(a) ? b : a;
  bool a_is_greater = a == b ? !signbit(a) : a > b;
  return a_is_greater == wants_greater ? a : b;
}

static double lesser(const Work *work, double a, double b) { return extreme(work, a, b, false); }
static double greater(const Work *work, double a, double b) { return extreme(work, a, b, true); }

static double median(const Work *work, double a, double b, double c) {
  if (isnan(a) || isnan(b) || isnan(c))
    return lesser(work, lesser(work, a, b), c);
  double greatest = greater(work, greater(work, a, b), c);
  return greatest == a ? greater(work, b, c) : greater(work, a, greatest == b ? c : b);
}

static double fraction(const Work *work, double x) {
  double below_one = real_from_bits(work->type, real_to_bits(work->type, 1) - 1);
  double difference = x - floor(x);
  return difference > below_one ? below_one : difference;
}

static double significand_of(double x) { return frexp(x, &(int){0}); }
static double exponent_of(double x) { return isfinite(x) && x != 0 ? ilogb(x) + 1 : 0; }

// The classes, from bit 0: signalling and quiet NaN, and then from -infinity up to +infinity.
static bool is_in_classes(const Work *work, double x, double classes) {
  int size = isinf(x) ? 3 : fabs(x) >= least_normal(work->type) ? 2 : x != 0;
  int index = isnan(x) ? !real_signals(x) : signbit(x) ? 5 - size : 6 + size;
  return (uint32_t)classes >> index & 1;
}

static const NumberType half_type = {'f', 16};

static double pair(uint64_t low, uint64_t high) { return (double)(low | high << 16); }

static uint64_t truncated_half(double x) {
  return real_to_bits(half_type, x) - (fabs(real_rounded(half_type, x)) > fabs(x));
}

static double byte_of(double word, unsigned index) { return (uint32_t)word >> 8 * index & 0xff; }

// clang-format off
#define OPERATIONS(ROW)                                                                             \
  ROW(add, "", "TT", 0, a + b)                                                                      \
  ROW(sub, "", "TT", 0, a - b)                                                                      \
  ROW(subrev, "", "TT", 0, b - a)                                                                   \
  ROW(mul, "", "TT", 0, a * b)                                                                      \
  ROW(mul_legacy, "mul_dx9_zero", "TT", 0, a == 0 || b == 0 ? 0 : a * b)                            \
  ROW(fma, "fmaak fmamk", "TTT", 0, fused(work, a, b, c))                                           \
  ROW(fmac, "", "TTT", ACCUMULATES, fused(work, a, b, c))                                           \
  ROW(mad, "madak madmk", "TTT", ALWAYS_FLUSHES, unfused(work, a, b, c))                            \
  ROW(mac, "", "TTT", ALWAYS_FLUSHES | ACCUMULATES, unfused(work, a, b, c))                         \
                                                                                                    \
  ROW(trunc, "", "T", 0, trunc(a))                                                                  \
  ROW(floor, "cvt_flr cvt_floor", "T", 0, floor(a))                                                 \
  ROW(ceil, "", "T", 0, ceil(a))                                                                    \
  ROW(rndne, "", "T", 0, rint(a))                                                                   \
  ROW(fract, "", "T", 0, fraction(work, a))                                                         \
  ROW(ldexp, "", "Tn", 0, ldexp(a, (int)b))                                                         \
  ROW(frexp_mant, "", "T", 0, significand_of(a))                                                    \
  ROW(frexp_exp, "", "T", 0, exponent_of(a))                                                        \
                                                                                                    \
  ROW(min, "", "TT", CHOOSES, lesser(work, a, b))                                                   \
  ROW(max, "", "TT", CHOOSES, greater(work, a, b))                                                  \
  ROW(min3, "", "TTT", CHOOSES, lesser(work, lesser(work, a, b), c))                                \
  ROW(max3, "", "TTT", CHOOSES, greater(work, greater(work, a, b), c))                              \
  ROW(minmax, "", "TTT", 0, greater(work, lesser(work, a, b), c))                                   \
  ROW(maxmin, "", "TTT", 0, lesser(work, greater(work, a, b), c))                                   \
  ROW(med3, "", "TTT", CHOOSES, median(work, a, b, c))                                              \
                                                                                                    \
  ROW(cvt, "", "T", 0, a)                                                                           \
  ROW(cvt_ubyte0, "", "w", 0, byte_of(a, 0))                                                        \
  ROW(cvt_ubyte1, "", "w", 0, byte_of(a, 1))                                                        \
  ROW(cvt_ubyte2, "", "w", 0, byte_of(a, 2))                                                        \
  ROW(cvt_ubyte3, "", "w", 0, byte_of(a, 3))                                                        \
  ROW(cvt_pkrtz, "cvt_pk_rtz", "TT", GIVES_WORD, pair(truncated_half(a), truncated_half(b)))        \
  ROW(pack, "", "TT", 0, pair(real_to_bits(half_type, a), real_to_bits(half_type, b)))              \
                                                                                                    \
  ROW(cmp_eq, "", "TT", COMPARES, test(work, a == b))                                               \
  ROW(cmp_lt, "", "TT", COMPARES, test(work, a < b))                                                \
  ROW(cmp_le, "", "TT", COMPARES, test(work, a <= b))                                               \
  ROW(cmp_gt, "", "TT", COMPARES, test(work, a > b))                                                \
  ROW(cmp_ge, "", "TT", COMPARES, test(work, a >= b))                                               \
  ROW(cmp_lg, "", "TT", COMPARES, test(work, islessgreater(a, b)))                                  \
  ROW(cmp_o, "", "TT", COMPARES, test(work, !isunordered(a, b)))                                    \
  ROW(cmp_neq, "", "TT", COMPARES, test(work, a != b))                                              \
  ROW(cmp_nlt, "", "TT", COMPARES, test(work, !(a < b)))                                            \
  ROW(cmp_nle, "", "TT", COMPARES, test(work, !(a <= b)))                                           \
  ROW(cmp_ngt, "", "TT", COMPARES, test(work, !(a > b)))                                            \
  ROW(cmp_nge, "", "TT", COMPARES, test(work, !(a >= b)))                                           \
  ROW(cmp_nlg, "", "TT", COMPARES, test(work, !islessgreater(a, b)))                                \
  ROW(cmp_u, "", "TT", COMPARES, test(work, isunordered(a, b)))                                     \
  ROW(cmp_class, "", "Tw", COMPARES | KEEPS_INPUTS, test(work, is_in_classes(work, a, b)))

OPERATIONS(DEFINE_REAL)
const Operation real_operations[] = {OPERATIONS(OPERATION_ROW) {0}};
// clang-format on
