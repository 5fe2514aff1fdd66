// Counting, reversing, rotating and joining bits.
#include "clcrt/componentwise.h"
#include "clcrt/primitives/integer.h"

CLC_INLINE int __clc_trailing_zeros(uint x) { return x == 0 ? 32 : __builtin_ctz(x); }
CLC_INLINE int __clc_trailing_zeros(ulong x) { return x == 0 ? 64 : __builtin_ctzl(x); }
CLC_INLINE int __clc_ones(uint x) { return __builtin_popcount(x); }
CLC_INLINE int __clc_ones(ulong x) { return __builtin_popcountl(x); }
CLC_INLINE uint __clc_reversed(uint x) { return __builtin_bitreverse32(x); }
CLC_INLINE ulong __clc_reversed(ulong x) { return __builtin_bitreverse64(x); }

// T stands in the low bits of a WORD. Ones in the spare bits end a run of trailing zeros.
#define CLC_SPARE_BITS(T, WORD) (CLC_BITS(WORD) - CLC_BITS(T))
#define CLC_BIT_SCANS(T, U, WORD)                                                              \
  CLC_STATIC T __clc_clz(T x) {                                                                \
    return (T)(__clc_leading_zeros((WORD)(U)x) - CLC_SPARE_BITS(T, WORD));                     \
  }                                                                                            \
  CLC_STATIC T __clc_ctz(T x) { return (T)__clc_trailing_zeros((U)x | ~(WORD)CLC_MAX_OF(U)); } \
  CLC_STATIC T __clc_popcount(T x) { return (T)__clc_ones((WORD)(U)x); }                       \
  CLC_STATIC T __clc_bit_reverse(T x) {                                                        \
    return (T)(__clc_reversed((WORD)x) >> CLC_SPARE_BITS(T, WORD));                            \
  }                                                                                            \
  CLC_EXPORT_1(T, clz, T)                                                                      \
  CLC_EXPORT_1(T, ctz, T)                                                                      \
  CLC_EXPORT_1(T, popcount, T)                                                                 \
  CLC_EXPORT_1(T, bit_reverse, T)
CLC_BIT_SCANS(char, uchar, uint)
CLC_BIT_SCANS(uchar, uchar, uint)
CLC_BIT_SCANS(short, ushort, uint)
CLC_BIT_SCANS(ushort, ushort, uint)
CLC_BIT_SCANS(int, uint, uint)
CLC_BIT_SCANS(uint, uint, uint)
CLC_BIT_SCANS(long, ulong, ulong)
CLC_BIT_SCANS(ulong, ulong, ulong)

// A shift wraps its count, but for a narrow scalar only at the width of int.
#define CLC_ROTATE(N, T, S, U)                                           \
  CLC_BUILTIN T##N rotate(T##N x, T##N count) {                          \
    U##N left = as_##U##N(count) & (U)(CLC_BITS(T) - 1);                 \
    U##N right = -left & (U)(CLC_BITS(T) - 1);                           \
    return CLC_CAST(T, N, as_##U##N(x) << left | as_##U##N(x) >> right); \
  }
CLC_FOR_INTEGER(CLC_FOR_WIDTHS, CLC_ROTATE)

#define CLC_UPSAMPLE(N, WIDE, HIGH, LOW)                                      \
  CLC_BUILTIN WIDE##N upsample(HIGH##N high, LOW##N low) {                    \
    return CLC_CAST(WIDE, N, high) << CLC_BITS(LOW) | CLC_CAST(WIDE, N, low); \
  }
CLC_FOR_WIDTHS(CLC_UPSAMPLE, short, char, uchar)
CLC_FOR_WIDTHS(CLC_UPSAMPLE, ushort, uchar, uchar)
CLC_FOR_WIDTHS(CLC_UPSAMPLE, int, short, ushort)
CLC_FOR_WIDTHS(CLC_UPSAMPLE, uint, ushort, ushort)
CLC_FOR_WIDTHS(CLC_UPSAMPLE, long, int, uint)
CLC_FOR_WIDTHS(CLC_UPSAMPLE, ulong, uint, uint)
