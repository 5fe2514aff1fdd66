#!/usr/bin/env bash
# Usage: instructions.sh CLANG FILECHECK MODULE_DIR TARGET
# Compiles instructions.cl with both flavours of a target's module, and checks the assembly.
set -euo pipefail
clang=$1 filecheck=$2 modules=$3 target=$4
source=$(dirname "$0")/instructions.cl

case $target in
nvptx*) prefix=PTX comparison=setp flags=(-target "$target" -march=sm_75 -Xclang -target-feature -Xclang +ptx63) ;;
amdgcn*) prefix=GCN comparison=v_cmp flags=(-target amdgcn-amd-amdhsa -mcpu=gfx1030 -nogpulib) ;;
esac

compile() {
  "$clang" -x cl -cl-std=CL3.0 "${flags[@]}" -O3 -S -Xclang -mlink-builtin-bitcode \
    -Xclang "$modules/$1.bc" "${@:2}" "$source" -o -
}

compile "$target" |
  "$filecheck" --check-prefix="$prefix-DEFAULT" --implicit-check-not="$comparison" "$source"
compile "$target-relaxed" -cl-fast-relaxed-math |
  "$filecheck" --check-prefix="$prefix-RELAXED" --implicit-check-not='mul.f{{32|64}}' "$source"
