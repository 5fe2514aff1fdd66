#include "bench/functions.h"

#include "rig/support.h"

#include <math.h>

// clang-format off
const Function functions[] = {
  {"acos",      "acos",      "f",   {-1, 1, {1, 1}}},
  {"acosh",     "acosh",     "f",   {1, 100}},
  {"acospi",    NULL,        "f",   {-1, 1, {1, 1}}},
  {"asin",      "asin",      "f",   {-1, 1, {1, 1}}},
  {"asinh",     "asinh",     "f",   {-100, 100}},
  {"asinpi",    NULL,        "f",   {-1, 1, {1, 1}}},
  {"atan",      "atan",      "f",   {-10, 10}},
  {"atanh",     "atanh",     "f",   {-0.99, 0.99, {1, 1}}},
  {"atanpi",    NULL,        "f",   {-10, 10}},
  {"cbrt",      "cbrt",      "f",   {-1000, 1000}},
  {"cos",       "cos",       "f",   {-100, 100}},
  {"cosh",      "cosh",      "f",   {-10, 10, {89, 710}}},
  {"cospi",     "cospi",     "f",   {-100, 100}},
  {"erf",       "erf",       "f",   {-4, 4}},
  {"erfc",      "erfc",      "f",   {-4, 8}},
  {"exp",       "exp",       "f",   {-20, 20, {88, 709}}},
  {"exp2",      "exp2",      "f",   {-20, 20, {127, 1023}}},
  {"exp10",     "exp10",     "f",   {-10, 10, {38, 308}}},
  {"expm1",     "expm1",     "f",   {-5, 5, {88, 709}}},
  {"lgamma",    "lgamma",    "f",   {0.01, 50}},
  {"log",       "log",       "f",   {0.001, 1000}},
  {"log2",      "log2",      "f",   {0.001, 1000}},
  {"log10",     "log10",     "f",   {0.001, 1000}},
  {"log1p",     "log1p",     "f",   {-0.9, 10}},
  {"rsqrt",     "rsqrt",     "f",   {0.001, 1000}},
  {"sin",       "sin",       "f",   {-100, 100}},
  {"sinh",      "sinh",      "f",   {-10, 10, {89, 710}}},
  {"sinpi",     "sinpi",     "f",   {-100, 100}},
  {"tan",       "tan",       "f",   {-100, 100}},
  {"tanh",      "tanh",      "f",   {-5, 5}},
  {"tanpi",     NULL,        "f",   {-100, 100}},
  {"tgamma",    "tgamma",    "f",   {0.01, 30, {35, 171}}},
  {"atan2",     "atan2",     "ff",  {-10, 10}, {-10, 10}},
  {"atan2pi",   NULL,        "ff",  {-10, 10}, {-10, 10}},
  {"fmod",      "fmod",      "ff",  {-1000, 1000}, {0.5, 10}},
  {"remainder", "remainder", "ff",  {-1000, 1000}, {0.5, 10}},
  {"hypot",     "hypot",     "ff",  {-100, 100}, {-100, 100}},
  {"pow",       "pow",       "ff",  {0.01, 100}, {-8, 8, {128, 1024}}},
  {"powr",      NULL,        "ff",  {0.01, 100}, {-8, 8, {128, 1024}}},
  {"pown",      NULL,        "fi",  {-10, 10}, {-8, 8, {128, 1024}}},
  {"rootn",     NULL,        "fi",  {0.01, 100}, {1, 9, {128, 1024}}},
  {"fma",       NULL,        "fff", {-100, 100}, {-100, 100}},

  // The faster tiers, and the full forms that only they are compared with.
  {"divide",        "divide",    "ff", {-100, 100}, {0.5, 10}, .float_only = true},
  {"recip",         NULL,        "f",  {0.001, 1000}, .float_only = true},
  {"sqrt",          "sqrt",      "f",  {0.001, 1000}, .float_only = true},
  {"half_cos",      NULL,        "f",  {-100, 100, {0x1p16}}, .float_only = true},
  {"half_divide",   NULL,        "ff", {-100, 100}, {0.5, 10}, .float_only = true},
  {"half_exp",      NULL,        "f",  {-20, 20, {88}}, .float_only = true},
  {"half_exp2",     NULL,        "f",  {-20, 20, {127}}, .float_only = true},
  {"half_exp10",    NULL,        "f",  {-10, 10, {38}}, .float_only = true},
  {"half_log",      NULL,        "f",  {0.001, 1000}, .float_only = true},
  {"half_log2",     NULL,        "f",  {0.001, 1000}, .float_only = true},
  {"half_log10",    NULL,        "f",  {0.001, 1000}, .float_only = true},
  {"half_powr",     NULL,        "ff", {0.01, 100}, {-8, 8, {128}}, .float_only = true},
  {"half_recip",    NULL,        "f",  {0.001, 1000}, .float_only = true},
  {"half_rsqrt",    NULL,        "f",  {0.001, 1000}, .float_only = true},
  {"half_sin",      NULL,        "f",  {-100, 100, {0x1p16}}, .float_only = true},
  {"half_sqrt",     NULL,        "f",  {0.001, 1000}, .float_only = true},
  {"half_tan",      NULL,        "f",  {-100, 100, {0x1p16}}, .float_only = true},
  {"native_cos",    "__cos",     "f",  {-100, 100}, .float_only = true},
  {"native_divide", "__fdivide", "ff", {-100, 100}, {0.5, 10}, .float_only = true},
  {"native_exp",    "__exp",     "f",  {-20, 20, {88}}, .float_only = true},
  {"native_exp2",   "exp2",      "f",  {-20, 20, {127}}, .float_only = true},
  {"native_exp10",  "__exp10",   "f",  {-10, 10, {38}}, .float_only = true},
  {"native_log",    "__log",     "f",  {0.001, 1000}, .float_only = true},
  {"native_log2",   "__log2",    "f",  {0.001, 1000}, .float_only = true},
  {"native_log10",  "__log10",   "f",  {0.001, 1000}, .float_only = true},
  {"native_powr",   "__pow",     "ff", {0.01, 100}, {-8, 8, {128}}, .float_only = true},
  {"native_recip",  "recip",     "f",  {0.001, 1000}, .float_only = true},
  {"native_rsqrt",  "rsqrt",     "f",  {0.001, 1000}, .float_only = true},
  {"native_sin",    "__sin",     "f",  {-100, 100}, .float_only = true},
  {"native_sqrt",   "sqrt",      "f",  {0.001, 1000}, .float_only = true},
  {"native_tan",    "__tan",     "f",  {-100, 100}, .float_only = true},
};
// clang-format on

const size_t function_count = COUNT(functions);

double draw_argument(const Argument *argument, const Format *format, InputSet set, Random *random) {
  if (set == ORDINARY)
    return random_between(random, argument->low, argument->high);
  double greatest = argument->greatest[format->index];
  double least_exponent = argument->low >= 1 ? 0 : 1 - format->max_exponent;
  double magnitude = exp2(
      random_between(random, least_exponent, greatest ? log2(greatest) : format->max_exponent));
  // A range that stops short of -1 belongs to a function whose domain does.
  bool may_be_negative = argument->low <= -1 || (argument->low < 0 && magnitude < 1);
  return may_be_negative && random_bits(random) & 1 ? -magnitude : magnitude;
}
