// The reference for conversions, in long double arithmetic.
#pragma once

#include "generic/exact/types.h"

typedef enum { DEFAULT, TO_NEAREST, TO_ZERO, UPWARD, DOWNWARD, ROUNDING_COUNT } Rounding;

extern const char *const rounding_suffixes[ROUNDING_COUNT];

long double round_to_whole(long double number, Rounding rounding);
Value round_to_format(long double number, const Format *format, Rounding rounding);
