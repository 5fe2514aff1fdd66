#include "clcrt/overloads.h"

CLC_PRIMITIVE double __clc_admit(double x) { return x; }
