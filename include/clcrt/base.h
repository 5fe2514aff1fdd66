// What every source file of the library starts from: OpenCL C's types, and the kinds of function.
//
// Every name that is not a builtin starts with __clc_, static ones too, because Mesa puts the
// library's functions and the kernel's in one name space. Library code never calls a builtin by
// its public name, because the SPIR-V translator would turn that call into an instruction.
#pragma once

#include <opencl-c-base.h>

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

// A builtin that kernels call.
#define CLC_BUILTIN __attribute__((overloadable))

// A function that other files call, and that a later layer may replace.
#define CLC_FUNCTION __attribute__((overloadable))

// The same, for one that is only a few instructions long.
#define CLC_PRIMITIVE __attribute__((overloadable, always_inline))

// A helper of one file, and a short helper of a header.
#define CLC_STATIC static __attribute__((overloadable))
#define CLC_INLINE static inline __attribute__((overloadable, always_inline, unused))

// A function that a driver may replace by name. With noinline alone, LLVM would still propagate
// the default result into the callers.
#define CLC_HOOK __attribute__((weak, noinline))

// Whether a variable is a constant once the kernel is optimised. SPIR-V has no way to ask.
#ifdef __SPIR__
#define CLC_IS_CONSTANT(x) false
#else
#define CLC_IS_CONSTANT(x) __builtin_constant_p(x)
#endif

// Keeps a rare range behind a branch, which LLVM might otherwise compute for every input.
#define CLC_LIKELY(condition) __builtin_expect(condition, 1)
