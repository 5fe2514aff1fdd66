// Announces cl_ext_float_atomics to a kernel that will be linked with one of clcrt's bitcode
// libraries. Clang declares the extension's functions only where it sees these macros, so this file
// must come before opencl-c.h, if that is used.
#ifndef CLC_EXT_FLOAT_ATOMICS_H
#define CLC_EXT_FLOAT_ATOMICS_H

#if __OPENCL_C_VERSION__ < 200
#error "cl_ext_float_atomics needs OpenCL C 2.0 or later; <clc/float_atomics.h> does not"
#endif

#define cl_ext_float_atomics 1

// The forms without a scope need this feature, which clang 15 never announces.
#ifndef __opencl_c_atomic_scope_device
#define __opencl_c_atomic_scope_device 1
#endif

#define __opencl_c_ext_fp32_global_atomic_add 1
#define __opencl_c_ext_fp32_local_atomic_add 1
#define __opencl_c_ext_fp32_global_atomic_min_max 1
#define __opencl_c_ext_fp32_local_atomic_min_max 1

#ifdef cl_khr_fp64
#define __opencl_c_ext_fp64_global_atomic_add 1
#define __opencl_c_ext_fp64_local_atomic_add 1
#define __opencl_c_ext_fp64_global_atomic_min_max 1
#define __opencl_c_ext_fp64_local_atomic_min_max 1
#endif

#ifdef cl_khr_fp16
#define __opencl_c_ext_fp16_global_atomic_load_store 1
#define __opencl_c_ext_fp16_local_atomic_load_store 1
#define __opencl_c_ext_fp16_global_atomic_add 1
#define __opencl_c_ext_fp16_local_atomic_add 1
#define __opencl_c_ext_fp16_global_atomic_min_max 1
#define __opencl_c_ext_fp16_local_atomic_min_max 1
#endif

#endif
