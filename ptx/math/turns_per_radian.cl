// Constant memory would serve the threads of a warp one address at a time.
#include "clcrt/math/double_pi.h"

static global const uint __clc_turns_per_radian_words[] = CLC_TURNS_PER_RADIAN;

CLC_PRIMITIVE uint __clc_turns_per_radian(int i) { return __clc_turns_per_radian_words[i]; }
