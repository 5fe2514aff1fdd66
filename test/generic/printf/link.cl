// link.sh compiles this for each target, with and without CALLS_PRINTF.

// SILENT-NOT: {{printf|__local_depot|\.const}}
// SILENT: {{\.entry k|k:}}
// SILENT-NOT: {{printf|__local_depot|\.const}}

// The vector would lose its padding if the packed arguments became a constant.
// PTX-NOT: {{\.extern|__clc_packed}}
// PTX: .extern {{.*}} vprintf
// PTX-NOT: {{\.extern|__clc_packed}}

// HSA: atomic_cmpswap
// HSA: hidden_printf_buffer
// HSA: amdhsa.printf

// CLOVER: {{^}}__printf_alloc:

kernel void k(global int *result) {
#ifdef CALLS_PRINTF
  *result = printf("%v3hd %ld\n", (short3)(1, 2, 3), -1L);
#else
  *result = 0;
#endif
}
