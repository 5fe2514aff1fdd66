// What the compiler must offer, and the bits of a float.
#pragma once

#if __OPENCL_C_VERSION__ < 120
#error "clc/cr_math.h needs OpenCL C 1.2 or later."
#endif
#if (__FINITE_MATH_ONLY__ || defined(__FAST_RELAXED_MATH__)) && !defined(CLC_CR_FINITE_ONLY)
#error \
    "clc/cr_math.h: -cl-finite-math-only and -cl-fast-relaxed-math let the compiler replace any infinity or NaN. Drop the option, or define CLC_CR_FINITE_ONLY if you need neither value."
#endif
#if defined(__EMBEDDED_PROFILE__) && !defined(cles_khr_int64)
#error "clc/cr_math.h needs 64-bit integers, which this device lacks."
#endif

// Where llvmpipe keeps the helpers as calls, a function takes four times as long.
#define __CLC_CR_INLINE \
  static inline __attribute__((__always_inline__, __overloadable__, __unused__))
#define __CLC_CR_LENGTH(ARRAY) (int)(sizeof(ARRAY) / sizeof(ARRAY[0]))
#define __CLC_CR_DEGREE(COEFFICIENTS) (__CLC_CR_LENGTH(COEFFICIENTS) - 1)

#define __CLC_CR_SIGN 0x80000000u
#define __CLC_CR_ONE 0x3f800000u
#define __CLC_CR_INFINITY 0x7f800000u
#define __CLC_CR_NAN 0x7fc00000u

__CLC_CR_INLINE uint __clc_cr_magnitude(uint x) { return x & ~__CLC_CR_SIGN; }
__CLC_CR_INLINE bool __clc_cr_is_negative(uint x) { return x >= __CLC_CR_SIGN; }
__CLC_CR_INLINE bool __clc_cr_is_nan(uint x) { return __clc_cr_magnitude(x) > __CLC_CR_INFINITY; }

// The magnitude with the sign of x, or NaN if x is one.
__CLC_CR_INLINE uint __clc_cr_signed_as(uint magnitude, uint x) {
  return __clc_cr_is_nan(x) ? __CLC_CR_NAN : magnitude | (x & __CLC_CR_SIGN);
}
