// printf on ptx for kernels that cannot use the plain call: those compiled by clang before 19, and
// those compiled without double. The macro packs up to 64 arguments as later compilers do, and also
// tells the library their size, so that a format that asks for more returns -1.
#ifndef CLC_PTX_PRINTF_H
#define CLC_PTX_PRINTF_H

#pragma clang system_header

int __clc_printf(__constant const char *format, __private const void *arguments, size_t size,
                 uint float_size);

#if defined(cl_khr_fp64) || defined(__opencl_c_fp64)
typedef double __clc_printf_float;
#else
typedef float __clc_printf_float;
#endif

// The conditional promotes a small integer and turns a string into a pointer.
#define __CLC_MEMBER(x, name)                  \
  __typeof__(_Generic((x),                     \
                 half: (__clc_printf_float)0,  \
                 float: (__clc_printf_float)0, \
                 default: 1 ? (x) : (x))) name;

// One member for each argument. A macro cannot call itself, so each scan of the result takes one
// more step.
#define __CLC_MEMBERS(name, x, ...) \
  __CLC_MEMBER(x, name) __VA_OPT__(__CLC_MEMBERS_AGAIN __CLC_PARENTHESES(name##_, __VA_ARGS__))
#define __CLC_MEMBERS_AGAIN() __CLC_MEMBERS
#define __CLC_PARENTHESES ()
#define __CLC_SCAN(...) __VA_ARGS__
#define __CLC_SCAN_4(...) __CLC_SCAN(__CLC_SCAN(__CLC_SCAN(__CLC_SCAN(__VA_ARGS__))))
#define __CLC_SCAN_16(...) __CLC_SCAN_4(__CLC_SCAN_4(__CLC_SCAN_4(__CLC_SCAN_4(__VA_ARGS__))))
#define __CLC_SCAN_64(...) __CLC_SCAN_16(__CLC_SCAN_16(__CLC_SCAN_16(__CLC_SCAN_16(__VA_ARGS__))))

// The variable keeps the struct from being a constant: LLVM writes those to PTX without the padding
// after a vector of three.
#define printf(format, ...)                                                                    \
  ({                                                                                           \
    char __clc_variable = 0;                                                                   \
    struct __clc_arguments {                                                                   \
      __VA_OPT__(__CLC_SCAN_64(__CLC_MEMBERS(__clc_, __VA_ARGS__)))                            \
      char __clc_end;                                                                          \
    } __clc_packed = {__VA_ARGS__ __VA_OPT__(, ) __clc_variable};                              \
    __clc_printf(format, &__clc_packed, __builtin_offsetof(struct __clc_arguments, __clc_end), \
                 sizeof(__clc_printf_float));                                                  \
  })

#endif
