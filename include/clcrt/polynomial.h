// CLC_POLYNOMIAL(x, c0, c1, ...) is c0 + c1 x + ..., by Horner's rule on __clc_mad.
#pragma once

#define CLC_POLYNOMIAL(x, ...)                                                                  \
  CLC_HORNER_OF_LENGTH(__VA_ARGS__, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, \
                       11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1)(x, __VA_ARGS__)
#define CLC_HORNER_OF_LENGTH(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, \
                             x, y, z, LENGTH, ...)                                                \
  CLC_HORNER_##LENGTH

#define CLC_HORNER_2(x, c, last) __clc_mad(last, x, c)
#define CLC_HORNER_3(x, c, ...) __clc_mad(CLC_HORNER_2(x, __VA_ARGS__), x, c)
#define CLC_HORNER_4(x, c, ...) __clc_mad(CLC_HORNER_3(x, __VA_ARGS__), x, c)
#define CLC_HORNER_5(x, c, ...) __clc_mad(CLC_HORNER_4(x, __VA_ARGS__), x, c)
#define CLC_HORNER_6(x, c, ...) __clc_mad(CLC_HORNER_5(x, __VA_ARGS__), x, c)
#define CLC_HORNER_7(x, c, ...) __clc_mad(CLC_HORNER_6(x, __VA_ARGS__), x, c)
#define CLC_HORNER_8(x, c, ...) __clc_mad(CLC_HORNER_7(x, __VA_ARGS__), x, c)
#define CLC_HORNER_9(x, c, ...) __clc_mad(CLC_HORNER_8(x, __VA_ARGS__), x, c)
#define CLC_HORNER_10(x, c, ...) __clc_mad(CLC_HORNER_9(x, __VA_ARGS__), x, c)
#define CLC_HORNER_11(x, c, ...) __clc_mad(CLC_HORNER_10(x, __VA_ARGS__), x, c)
#define CLC_HORNER_12(x, c, ...) __clc_mad(CLC_HORNER_11(x, __VA_ARGS__), x, c)
#define CLC_HORNER_13(x, c, ...) __clc_mad(CLC_HORNER_12(x, __VA_ARGS__), x, c)
#define CLC_HORNER_14(x, c, ...) __clc_mad(CLC_HORNER_13(x, __VA_ARGS__), x, c)
#define CLC_HORNER_15(x, c, ...) __clc_mad(CLC_HORNER_14(x, __VA_ARGS__), x, c)
#define CLC_HORNER_16(x, c, ...) __clc_mad(CLC_HORNER_15(x, __VA_ARGS__), x, c)
#define CLC_HORNER_17(x, c, ...) __clc_mad(CLC_HORNER_16(x, __VA_ARGS__), x, c)
#define CLC_HORNER_18(x, c, ...) __clc_mad(CLC_HORNER_17(x, __VA_ARGS__), x, c)
#define CLC_HORNER_19(x, c, ...) __clc_mad(CLC_HORNER_18(x, __VA_ARGS__), x, c)
#define CLC_HORNER_20(x, c, ...) __clc_mad(CLC_HORNER_19(x, __VA_ARGS__), x, c)
#define CLC_HORNER_21(x, c, ...) __clc_mad(CLC_HORNER_20(x, __VA_ARGS__), x, c)
#define CLC_HORNER_22(x, c, ...) __clc_mad(CLC_HORNER_21(x, __VA_ARGS__), x, c)
#define CLC_HORNER_23(x, c, ...) __clc_mad(CLC_HORNER_22(x, __VA_ARGS__), x, c)
#define CLC_HORNER_24(x, c, ...) __clc_mad(CLC_HORNER_23(x, __VA_ARGS__), x, c)
#define CLC_HORNER_25(x, c, ...) __clc_mad(CLC_HORNER_24(x, __VA_ARGS__), x, c)
#define CLC_HORNER_26(x, c, ...) __clc_mad(CLC_HORNER_25(x, __VA_ARGS__), x, c)
