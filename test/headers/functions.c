#include "headers/functions.h"

#include <math.h>
#include <string.h>

enum { PRECISION = 128 };
static const uint32_t THE_NAN = 0x7fc00000;

static double divide(double x, double y) { return x / y; }

// MPFR's own makes +infinity of -0.
static int rsqrt_of(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding) {
  return mpfr_zero_p(x) ? mpfr_ui_div(result, 1, x, rounding) : mpfr_rec_sqrt(result, x, rounding);
}

#define UNARY(NAME) {#NAME, .unary = mpfr_##NAME, .quick_unary = NAME}
#define BINARY(NAME, DRAWS) {#NAME, DRAWS, .binary = mpfr_##NAME, .quick_binary = NAME}
// clang-format off
const Function functions[] = {
    UNARY(exp), UNARY(exp2), UNARY(exp10), UNARY(expm1),
    UNARY(log), UNARY(log2), UNARY(log10), UNARY(log1p),
    UNARY(sin), UNARY(cos), UNARY(tan), {"sinpi", .unary = mpfr_sinpi}, {"cospi", .unary = mpfr_cospi},
    UNARY(asin), UNARY(acos), UNARY(atan),
    UNARY(sinh), UNARY(cosh), UNARY(tanh), UNARY(erf),
    UNARY(cbrt), UNARY(sqrt), {"rsqrt", .unary = rsqrt_of},
    {"divide", DRAWS_DIVIDE, .binary = mpfr_div, .quick_binary = divide},
    BINARY(hypot, DRAWS_HYPOT), BINARY(atan2, DRAWS_ATAN2), BINARY(pow, DRAWS_POW),
};
// clang-format on

static float float_of(uint32_t bits) {
  float value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

static uint32_t bits_of(float value) {
  uint32_t bits;
  memcpy(&bits, &value, sizeof bits);
  return isnan(value) ? THE_NAN : bits;
}

// Rounds to odd, so that a second rounding is as good as one.
static void evaluate(mpfr_ptr result, const Function *function, Arguments arguments) {
  MPFR_DECL_INIT(x, 24);
  MPFR_DECL_INIT(y, 24);
  mpfr_set_flt(x, float_of(arguments.x), MPFR_RNDN);
  mpfr_set_flt(y, float_of(arguments.y), MPFR_RNDN);
  int inexact = function->binary ? function->binary(result, x, y, MPFR_RNDZ)
                                 : function->unary(result, x, MPFR_RNDZ);
  if (inexact && mpfr_regular_p(result) && mpfr_min_prec(result) < mpfr_get_prec(result))
    (mpfr_signbit(result) ? mpfr_nextbelow : mpfr_nextabove)(result);
}

uint32_t right_result(const Function *function, Arguments arguments) {
  MPFR_DECL_INIT(result, 32);
  evaluate(result, function, arguments);
  return bits_of(mpfr_get_flt(result, MPFR_RNDN));
}

uint32_t quick_right_result(const Function *function, Arguments arguments) {
  if (!function->quick_unary && !function->quick_binary)
    return right_result(function, arguments);
  double x = float_of(arguments.x);
  double value = function->quick_unary ? function->quick_unary(x)
                                       : function->quick_binary(x, float_of(arguments.y));
  uint32_t bits = bits_of((float)(value * (1 + 0x1p-44)));
  return bits == bits_of((float)(value * (1 - 0x1p-44))) ? bits : right_result(function, arguments);
}

double distance_from_tie(const Function *function, Arguments arguments) {
  MPFR_DECL_INIT(result, PRECISION);
  evaluate(result, function, arguments);
  if (!mpfr_regular_p(result) || mpfr_get_exp(result) > 128)
    return 0.5;
  mpfr_exp_t exponent = mpfr_get_exp(result);
  mpfr_mul_2si(result, result, 24 - (exponent < -125 ? -125 : exponent), MPFR_RNDN);
  mpfr_abs(result, result, MPFR_RNDN);
  mpfr_frac(result, result, MPFR_RNDN);
  mpfr_sub_d(result, result, 0.5, MPFR_RNDN);
  return fabs(mpfr_get_d(result, MPFR_RNDN));
}

void print_failure(const Function *function, Arguments arguments, uint32_t result) {
  printf("  %s(%a", function->name, float_of(arguments.x));
  if (function->binary)
    printf(", %a", float_of(arguments.y));
  printf(") gave %08x, not %08x\n", result, right_result(function, arguments));
}

void write_function_macros(const Function *function, FILE *source) {
  fprintf(source, "#define FUNCTION clc_cr_%s\n#define ARGUMENTS(x, y) %s\n", function->name,
          function->binary ? "x, y" : "x");
}
