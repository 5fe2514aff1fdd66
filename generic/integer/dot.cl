// cl_khr_integer_dot_product. Four products of bytes cannot overflow; only the accumulator can.
#include "clcrt/componentwise.h"
#include "clcrt/integer.h"

#define CLC_BYTE_DOT(R, X, Y) \
  CLC_FUNCTION R __clc_dot(X x, Y y) { return (R)(x.x * y.x + x.y * y.y + x.z * y.z + x.w * y.w); }
CLC_BYTE_DOT(uint, uchar4, uchar4)
CLC_BYTE_DOT(int, char4, char4)
CLC_BYTE_DOT(int, uchar4, char4)
CLC_INLINE int __clc_dot(char4 x, uchar4 y) { return __clc_dot(y, x); }

#define CLC_DOTS(R, X, Y, SIGNS)                                                \
  CLC_BUILTIN R dot(X x, Y y) { return __clc_dot(x, y); }                       \
  CLC_BUILTIN R dot_acc_sat(X x, Y y, R sum) {                                  \
    return __builtin_elementwise_add_sat(__clc_dot(x, y), sum);                 \
  }                                                                             \
  CLC_BUILTIN R dot_4x8packed_##SIGNS##_##R(uint x, uint y) {                   \
    return __clc_dot(as_##X(x), as_##Y(y));                                     \
  }                                                                             \
  CLC_BUILTIN R dot_acc_sat_4x8packed_##SIGNS##_##R(uint x, uint y, R sum) {    \
    return __builtin_elementwise_add_sat(__clc_dot(as_##X(x), as_##Y(y)), sum); \
  }
CLC_DOTS(uint, uchar4, uchar4, uu)
CLC_DOTS(int, char4, char4, ss)
CLC_DOTS(int, uchar4, char4, us)
CLC_DOTS(int, char4, uchar4, su)
