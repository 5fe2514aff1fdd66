// vload and vstore, with their half forms.
//
// Each copies exactly N components, where clang's own access to a 3-component vector would touch
// four. The copy is as aligned as the type that the pointer is cast to, and may alias anything.
#include "clcrt/convert.h"

#define CLC_LOAD(SPACE, N, T)                                  \
  CLC_BUILTIN T##N vload##N(size_t offset, const SPACE T *p) { \
    T##N x;                                                    \
    __builtin_memcpy(&x, p + N * offset, N * sizeof(T));       \
    return x;                                                  \
  }
#define CLC_STORE(SPACE, N, T)                                    \
  CLC_BUILTIN void vstore##N(T##N x, size_t offset, SPACE T *p) { \
    __builtin_memcpy(p + N * offset, &x, N * sizeof(T));          \
  }
#define CLC_LOADS_AND_STORES(N, T, S, U) \
  CLC_FOR_READABLE_SPACES(CLC_LOAD, N, T) CLC_FOR_WRITABLE_SPACES(CLC_STORE, N, T)
CLC_FOR_ANY_TYPE(CLC_FOR_VECTOR_WIDTHS, CLC_LOADS_AND_STORES)

// The half forms move COUNT components, at multiples of STRIDE halves that are aligned as a UNIT
// is.
#define CLC_LOAD_HALF(SPACE, NAME, N, COUNT, STRIDE, UNIT)                                 \
  CLC_BUILTIN float##N vload##NAME(size_t offset, const SPACE half *p) {                   \
    half##N x;                                                                             \
    __builtin_memcpy(&x, (const SPACE UNIT *)(p + STRIDE * offset), COUNT * sizeof(half)); \
    return __clc_cast_float(x);                                                            \
  }
#define CLC_STORE_HALF(SPACE, NAME, MODE, X, N, COUNT, STRIDE, UNIT)                       \
  CLC_BUILTIN void vstore##NAME(X##N x, size_t offset, SPACE half *p) {                    \
    half##N rounded = __clc_to_half##MODE(x);                                              \
    __builtin_memcpy((SPACE UNIT *)(p + STRIDE * offset), &rounded, COUNT * sizeof(half)); \
  }
#define CLC_STORES_HALF(SPACE, NAME, ...)              \
  CLC_STORE_HALF(SPACE, NAME, _rte, __VA_ARGS__)       \
  CLC_STORE_HALF(SPACE, NAME##_rte, _rte, __VA_ARGS__) \
  CLC_STORE_HALF(SPACE, NAME##_rtz, _rtz, __VA_ARGS__) \
  CLC_STORE_HALF(SPACE, NAME##_rtp, _rtp, __VA_ARGS__) \
  CLC_STORE_HALF(SPACE, NAME##_rtn, _rtn, __VA_ARGS__)
#define CLC_HALF_FORMS(NAME, ...)                                    \
  CLC_FOR_READABLE_SPACES(CLC_LOAD_HALF, NAME, __VA_ARGS__)          \
  CLC_FOR_WRITABLE_SPACES(CLC_STORES_HALF, NAME, float, __VA_ARGS__) \
  CLC_FOR_WRITABLE_SPACES(CLC_STORES_HALF, NAME, double, __VA_ARGS__)
#define CLC_HALF_VECTOR_FORMS(N, H)    \
  CLC_ROUNDED_VECTOR(N, H, float)      \
  CLC_ROUNDED_VECTOR(N, H, double)     \
  CLC_HALF_FORMS(_half##N, N, N, N, H) \
  CLC_HALF_FORMS(a_half##N, N, N, vec_step(H##N), H##N)
CLC_HALF_FORMS(_half, , 1, 1, half)
CLC_FOR_VECTOR_WIDTHS(CLC_HALF_VECTOR_FORMS, half)
