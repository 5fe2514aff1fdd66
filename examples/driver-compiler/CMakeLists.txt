cmake_minimum_required(VERSION 3.20)
project(driver-compiler LANGUAGES C)

find_package(clcrt REQUIRED)

# A compiler for kernels that arrive at run time.
add_executable(driver-compiler driver_compiler.c)
target_compile_definitions(driver-compiler PRIVATE _GNU_SOURCE "CLCRT_CC=\"${CLCRT_CC}\"")

# Kernels that are known at build time need no compiler of their own.
clcrt_add_kernel(gaussian-nvidia SOURCE gaussian.cl GPU sm_75)
clcrt_add_kernel(gaussian-amd SOURCE gaussian.cl GPU gfx1030)
