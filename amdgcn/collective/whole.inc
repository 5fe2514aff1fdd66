// The folds of one type T, whose bits are a BITS.

CLC_INLINE uint __clc_word(T x, uint index) {
  return (uint)((ulong)__builtin_astype(x, BITS) >> 32 * index);
}

// Hillis and Steele's inclusive scan. Sets row_start, beyond the first row, to the total before the
// row.
CLC_INLINE T __clc_scan_rows(__clc_fold op, T x, T neutral, private T *row_start) {
  x = __clc_combine(op, CLC_SHIFTED(neutral, x, 1), x);
  x = __clc_combine(op, CLC_SHIFTED(neutral, x, 2), x);
  x = __clc_combine(op, CLC_SHIFTED(neutral, x, 4), x);
  x = __clc_combine(op, CLC_SHIFTED(neutral, x, 8), x);
  CLC_CARRY(1)
  CLC_CARRY(2)
  CLC_CARRY(3)
  return x;
}

#define CLC_WHOLE(T, OP)                                                 \
  CLC_FUNCTION T __clc_whole_scan_##OP(T x) {                            \
    T unused = x;                                                        \
    return __clc_scan_rows(CLC_FOLD_##OP, x, NEUTRAL(OP), &unused);      \
  }                                                                      \
  CLC_FUNCTION T __clc_whole_reduce_##OP(T x) {                          \
    x = __clc_whole_scan_##OP(x);                                        \
    return CLC_FROM_LANE(x, __builtin_popcountl(__clc_all_lanes()) - 1); \
  }                                                                      \
  CLC_FUNCTION T __clc_whole_exclusive_##OP(T x, T identity) {           \
    x = __clc_scan_rows(CLC_FOLD_##OP, x, NEUTRAL(OP), &identity);       \
    return CLC_SHIFTED(identity, x, 1);                                  \
  }
CLC_WHOLE_OPERATIONS(CLC_WHOLE, T)

#undef CLC_WHOLE
#undef NEUTRAL
#undef BITS
#undef T
