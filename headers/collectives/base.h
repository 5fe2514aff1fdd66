// The types and operations, and a work-item's place in its group.
#pragma once

#if __OPENCL_C_VERSION__ < 120
#error "clc/collectives.h needs OpenCL C 1.2 or later."
#endif

// Mesa 25.0 crashes on some loops that are not inlined into a kernel with barriers.
#define __CLC_GROUP_INLINE \
  static inline __attribute__((__overloadable__, __always_inline__, __unused__))

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define __CLC_GROUP_IF_DOUBLE(CODE) CODE
#else
#define __CLC_GROUP_IF_DOUBLE(CODE)
#endif

// DO(type, least value, greatest value). The names of these values could be the program's macros.
#define __CLC_GROUP_TYPES(DO)                             \
  DO(int, -0x7fffffff - 1, 0x7fffffff)                    \
  DO(uint, 0, ~0u)                                        \
  DO(long, -0x7fffffffffffffff - 1, 0x7fffffffffffffff)   \
  DO(ulong, 0, ~(ulong)0)                                 \
  DO(float, as_float(0xff800000u), as_float(0x7f800000u)) \
  __CLC_GROUP_IF_DOUBLE(DO(double, as_double(0xfff0000000000000u), as_double(0x7ff0000000000000u)))

// DO(operation, type, the operation's identity).
#define __CLC_GROUP_OPERATIONS(DO, T, LEAST, GREATEST) \
  DO(add, T, 0) DO(min, T, GREATEST) DO(max, T, LEAST)

// Signed sums wrap, so that their order does not matter.
#define __CLC_GROUP_DEFINE_ARITHMETIC(T, SUM)                                     \
  __CLC_GROUP_INLINE T __clc_group_add(T a, T b) { return (T)((SUM)a + (SUM)b); } \
  __CLC_GROUP_INLINE T __clc_group_min(T a, T b) { return b < a ? b : a; }        \
  __CLC_GROUP_INLINE T __clc_group_max(T a, T b) { return b > a ? b : a; }
__CLC_GROUP_DEFINE_ARITHMETIC(int, uint)
__CLC_GROUP_DEFINE_ARITHMETIC(uint, uint)
__CLC_GROUP_DEFINE_ARITHMETIC(long, ulong)
__CLC_GROUP_DEFINE_ARITHMETIC(ulong, ulong)
__CLC_GROUP_IF_DOUBLE(__CLC_GROUP_DEFINE_ARITHMETIC(double, double))

// For float alone, a GPU's own min and max are faster than a comparison.
__CLC_GROUP_INLINE float __clc_group_add(float a, float b) { return a + b; }
__CLC_GROUP_INLINE float __clc_group_min(float a, float b) { return __builtin_fminf(a, b); }
__CLC_GROUP_INLINE float __clc_group_max(float a, float b) { return __builtin_fmaxf(a, b); }

__CLC_GROUP_INLINE uint __clc_group_linear(size_t id_0, size_t id_1, size_t id_2) {
  return ((uint)id_2 * (uint)get_local_size(1) + (uint)id_1) * (uint)get_local_size(0) + (uint)id_0;
}
__CLC_GROUP_INLINE uint __clc_group_id(void) {
  return __clc_group_linear(get_local_id(0), get_local_id(1), get_local_id(2));
}
__CLC_GROUP_INLINE uint __clc_group_size(void) {
  return (uint)get_local_size(0) * (uint)get_local_size(1) * (uint)get_local_size(2);
}

// What a caller wants.
#define __CLC_GROUP_TOTAL 0
#define __CLC_GROUP_INCLUSIVE 1
#define __CLC_GROUP_EXCLUSIVE 2
