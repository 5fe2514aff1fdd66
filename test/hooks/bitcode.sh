#!/usr/bin/env bash
# Usage: bitcode.sh CLANG FILECHECK MODULE CLANG_OPTION...
set -euo pipefail
clang=$1 filecheck=$2 module=$3 options=("${@:4}")
source=$(dirname "$0")/bitcode.cl

check() {
  "$clang" "${options[@]}" "${@:2}" -O3 -S -emit-llvm -Xclang -mlink-builtin-bitcode -Xclang "$module" \
    "$source" -o - | "$filecheck" "$source" --check-prefixes="ANY,$1" \
    --implicit-check-not='call {{.*}}@__clc_runtime'
}

check FUSED
for hook in __clc_runtime_has_fma32 __clc_runtime_has_hw_fma32; do
  check SOFTWARE -DHOOK=$hook -DANSWER=false
  check FUSED -DHOOK=$hook -DANSWER=true
done
