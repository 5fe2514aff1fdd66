// The bit fields of cl_khr_extended_bit_ops. A field may be empty, or fill its type.
#include "clcrt/componentwise.h"

// A shift by a whole type's width would wrap to none, so the empty field is a case of its own.
#define CLC_LOW_ONES(U, count) ((U)((count) == 0 ? 0 : CLC_MAX_OF(U) >> (CLC_BITS(U) - (count))))

#define CLC_BITFIELDS(N, T, S, U)                                                     \
  CLC_BUILTIN T##N bitfield_insert(T##N base, T##N insert, uint offset, uint count) { \
    T field = (T)(CLC_LOW_ONES(U, count) << offset);                                  \
    return base ^ ((base ^ insert << offset) & field);                                \
  }                                                                                   \
  CLC_BUILTIN U##N bitfield_extract_unsigned(T##N base, uint offset, uint count) {    \
    return as_##U##N(base) >> offset & CLC_LOW_ONES(U, count);                        \
  }                                                                                   \
  CLC_BUILTIN S##N bitfield_extract_signed(T##N base, uint offset, uint count) {      \
    S##N at_top = as_##S##N(base) << (CLC_BITS(T) - offset - count);                  \
    return at_top >> (CLC_BITS(T) - count) & (S)(count == 0 ? 0 : -1);                \
  }
CLC_FOR_INTEGER(CLC_FOR_WIDTHS, CLC_BITFIELDS)
