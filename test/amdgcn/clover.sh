#!/usr/bin/env bash
# Usage: clover.sh CLANG LLVM_NM MODULE INCLUDE
# Compiles clover.cl in the way of Clover 22.3, and checks that the object needs nothing more.
set -euo pipefail
clang=$1 llvm_nm=$2 module=$3 include=$4

# Clover drives clang's front end itself, and none of clang's headers is on its path. It links the
# whole module, and hands the kernel's attributes on to it; a command line can ask for either.
check() {
  local undefined
  undefined=$("$clang" -cc1 -triple amdgcn-mesa-mesa3d -fno-builtin -O2 -Wno-backend-plugin \
    -nobuiltininc -nostdsysteminc -I "$include" -include clc/clc.h -Dcl_clang_storage_class_specifiers \
    -cl-ext=-__opencl_c_generic_address_space,-__opencl_c_pipes,-__opencl_c_device_enqueue \
    "$(dirname "$0")/clover.cl" "$@" "$module" -emit-obj -o - | "$llvm_nm" --undefined-only -)
  [[ -z $undefined ]] || { echo "undefined with $*: $undefined" >&2 && return 1; }
}

for version in 1.1 1.2 3.0; do
  check -cl-std=CL$version -target-cpu gfx900 -mlink-builtin-bitcode
done
for gpu in tahiti gfx803 gfx900 gfx90a gfx1030 gfx1100; do
  check -cl-std=CL1.1 -target-cpu $gpu -mlink-bitcode-file
done
