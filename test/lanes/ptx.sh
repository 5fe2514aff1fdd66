#!/usr/bin/env bash
# Usage: ptx.sh CLANG FILECHECK MODULE
# Compiles ptx.cl with the module, and checks the assembly.
set -euo pipefail
clang=$1 filecheck=$2 module=$3
source=$(dirname "$0")/ptx.cl

"$clang" -cl-std=CL3.0 -Xclang -cl-ext=+all -target nvptx64--nvidiacl -march=sm_75 \
  -Xclang -target-feature -Xclang +ptx63 -O3 -S \
  -Xclang -mlink-builtin-bitcode -Xclang "$module" "$source" -o - | "$filecheck" "$source"
