// amdgcn's __printf_alloc for the host, where alloc.c stands in for the runtime.
constant char *implicit_arguments(void);
constant char *dispatch_packet(void);
#define __builtin_amdgcn_implicitarg_ptr implicit_arguments
#define __builtin_amdgcn_dispatch_ptr dispatch_packet

#include "amdgcn/hsa/printf.cl" // NOLINT(bugprone-suspicious-include)

// So the arguments themselves must tell.
uint __clc_runtime_code_object_version(void) { return 0; }
