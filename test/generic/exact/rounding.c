#include "generic/exact/rounding.h"

#include <math.h>

const char *const rounding_suffixes[ROUNDING_COUNT] = {"", "_rte", "_rtz", "_rtp", "_rtn"};

long double round_to_whole(long double number, Rounding rounding) {
  static long double (*const functions[ROUNDING_COUNT])(long double) = {truncl, rintl, truncl,
                                                                        ceill, floorl};
  return functions[rounding](number);
}

Value round_to_format(long double number, const Format *format, Rounding rounding) {
  if (!isfinite(number))
    return format_to_bits(format, (double)number);
  long double ulp = format_ulp(format, number);
  long double rounded = ulp * round_to_whole(number / ulp, rounding ? rounding : TO_NEAREST);
  long double limit = 2 * (long double)ldexp(1, format->max_exponent);
  if (fabsl(rounded) >= limit) {
    bool is_inward = rounding == TO_ZERO || rounding == (number < 0 ? UPWARD : DOWNWARD);
    rounded = copysignl(is_inward ? limit - ulp : INFINITY, number);
  }
  return format_to_bits(format, (double)rounded);
}
