// minmag and maxmag. A comparison takes the signs off for free, and flushes as min and max do.
#include "clcrt/math/double.h"
#include "clcrt/math/float.h"

#define CLC_BY_MAGNITUDE(T, NAME, BEATS, ON_TIE) \
  CLC_FUNCTION T __clc_##NAME(T x, T y) {        \
    T a = __clc_fabs(x);                         \
    T b = __clc_fabs(y);                         \
    T tied = ON_TIE(x, y);                       \
    T unless_x = b BEATS a ? y : tied;           \
    return a BEATS b ? x : unless_x;             \
  }
CLC_BY_MAGNITUDE(float, minmag, <, __clc_fmin)
CLC_BY_MAGNITUDE(float, maxmag, >, __clc_fmax)
CLC_BY_MAGNITUDE(double, minmag, <, __clc_fmin)
CLC_BY_MAGNITUDE(double, maxmag, >, __clc_fmax)
