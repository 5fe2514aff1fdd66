#include "clcrt/math/double_pi.h"

static constant uint __clc_turns_per_radian_words[] = CLC_TURNS_PER_RADIAN;

CLC_PRIMITIVE uint __clc_turns_per_radian(int i) { return __clc_turns_per_radian_words[i]; }
