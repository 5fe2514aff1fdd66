#!/usr/bin/env bash
# Usage: link.sh LLVM_MAJOR CLANG LLVM_AS LLVM_LINK LLC FILECHECK MODULE
# Links link.cl with a module as docs/printf.md says to, and checks the machine code.
set -euo pipefail
llvm=$1 clang=$2 llvm_as=$3 llvm_link=$4 llc=$5 filecheck=$6 module=$7
here=$(dirname "$0")
source=$here/link.cl

check() { "$filecheck" --check-prefix "$1" "$source"; }

for_ptx() {
  "$clang" -target nvptx64--nvidiacl -march=sm_75 -Xclang -target-feature -Xclang +ptx63 -O2 -S -o - \
    "$source" -I "$here/../../../include" \
    -Xclang -mlink-builtin-bitcode -Xclang "$module" "$@"
}

# LLVM 15 loses a printf unless pointers are typed, and the library's are opaque.
typed=() opaque=()
((llvm > 15)) || typed=(-Xclang -no-opaque-pointers) opaque=(-opaque-pointers)

# The library comes after the optimiser, which is what makes the call of __printf_alloc.
for_amdgcn() {
  "$clang" -target "$@" -mcpu=gfx900 -nogpulib -O2 -S -emit-llvm -o - "${typed[@]}" "$source" |
    "$llvm_as" "${opaque[@]}" | "$llvm_link" --only-needed - "$module" | "$llc"
}

case $module in
*nvidiacl.bc)
  for_ptx | check SILENT
  for_ptx -include clc/ptx_printf.h | check SILENT
  for_ptx -DCALLS_PRINTF -include clc/ptx_printf.h | check PTX
  ((llvm < 19)) || for_ptx -DCALLS_PRINTF | check PTX
  ;;
*amdhsa.bc)
  for_amdgcn amdgcn-amd-amdhsa | check SILENT
  for_amdgcn amdgcn-amd-amdhsa -DCALLS_PRINTF | check HSA
  ;;
*)
  for_amdgcn amdgcn-mesa-mesa3d | check SILENT
  for_amdgcn amdgcn-mesa-mesa3d -DCALLS_PRINTF | check CLOVER
  ;;
esac
