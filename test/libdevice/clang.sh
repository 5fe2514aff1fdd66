#!/usr/bin/env bash
# Usage: clang.sh CLANG PTXAS LIBDEVICE
# Clang's CUDA mode compiles a call of every function with no toolkit but this file, and without a
# warning. NVIDIA's assembler accepts the code, and no function has needed local memory, or
# a call but for a huge angle.
# shellcheck source=test/install/common.sh
source "$(dirname "$0")/../install/common.sh"
clang=$1 ptxas=$2 libdevice=$3

mkdir -p "$scratch"/cuda/{bin,include,lib,nvvm/libdevice}
echo '#define CUDA_VERSION 11040' >"$scratch/cuda/include/cuda.h"
cp "$libdevice" "$scratch/cuda/nvvm/libdevice"

awk -F '\t' '
  BEGIN {
    n = split("h:unsigned short:i:int:l:long:f:float:d:double:v:void:I:int *:F:float *:D:double *:s:char *", words, ":")
    for (i = 1; i < n; i += 2) type[words[i]] = words[i + 1]
  }
  !/^#/ {
    type["a"] = type[$2] " *"
    parameters = arguments = ""
    for (i = 1; i <= length($3); ++i) {
      parameters = parameters (i > 1 ? ", " : "") type[substr($3, i, 1)] " x" i
      arguments = arguments (i > 1 ? ", " : "") "x" i
    }
    for (n = split($4, names, " "); n; --n) {
      printf "extern \"C\" __attribute__((device)) %s __nv_%s(%s);\n", type[$2], names[n], parameters
      printf "extern \"C\" __attribute__((global)) void call_%s(%s *y, %s) { %s__nv_%s(%s); }\n",
        names[n], type[$2], parameters, $2 == "v" ? "" : "*y = ", names[n], arguments
    }
  }' "$(dirname "$0")/functions.tsv" >"$scratch/calls.cu"

# check GPU OPTION...
check() {
  "$clang" --cuda-path="$scratch/cuda" --cuda-device-only --cuda-gpu-arch="$1" -nogpuinc -Werror -O3 -S "${@:2}" \
    "$scratch/calls.cu" -o "$scratch/calls.ptx"
  expect 'the kernels' "$(grep -c '\.entry call_' "$scratch/calls.ptx")" 349
  expect 'the calls and local memory' "$(grep -E '\.func|\.local' "$scratch/calls.ptx" | grep -v __clc_seldom)" ''
  "$ptxas" -O1 -arch "$1" "$scratch/calls.ptx" -o "$scratch/calls.cubin"
}
instruction_of() { sed -n "/\\.entry call_$1(/,/^}/p" "$scratch/calls.ptx" | grep -oE "\\<$2\\.[.a-z0-9]+"; }

check sm_75
expect 'a sum' "$(instruction_of fadd_rz add)" add.rz.f32
expect 'a root' "$(instruction_of sqrtf sqrt)" sqrt.approx.f32
expect 'tanh' "$(instruction_of fast_tanhf tanh)" tanh.approx.f32
check sm_86 -fgpu-flush-denormals-to-zero
expect 'a sum that flushes' "$(instruction_of fadd_rz add)" add.rz.ftz.f32
