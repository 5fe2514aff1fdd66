cmake_minimum_required(VERSION 3.20)
project(driver-compiler LANGUAGES C)

find_package(clcrt REQUIRED)

# A compiler that finds the library when it runs.
find_program(LLVM_LINK NAMES llvm-link-${CLCRT_LLVM_MAJOR} llvm-link REQUIRED)
add_executable(driver-compiler driver_compiler.c)
target_compile_definitions(
  driver-compiler PRIVATE _GNU_SOURCE "CLANG=\"${CLCRT_CLANG}\"" "LLVM_LINK=\"${LLVM_LINK}\""
                          "MODULE_DIR=\"${CLCRT_MODULE_DIR}\"")

# Kernels that are known at build time need no compiler of their own.
clcrt_add_kernel(gaussian-nvidia SOURCE gaussian.cl GPU sm_75)
clcrt_add_kernel(gaussian-amd SOURCE gaussian.cl GPU gfx1030)
