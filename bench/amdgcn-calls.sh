#!/usr/bin/env bash
# Usage: bench/amdgcn-calls.sh BUILD [ROCM_BITCODE]
# Counts the instructions of a whole kernel for each call of calls.tsv on gfx1030. BUILD is a build with
# LLVM 22. With the folder of rocm-device-libs' bitcode, records the counts beside that library's.
# Without it, fails if a kernel has grown by more than a twentieth since they were recorded.
set -euo pipefail
cc=$(realpath "$1")/bin/clcrt-cc rocm=${2:+$(realpath "$2")}
cd "$(dirname "$0")/.."
source bench/peers.sh
source bench/record.sh

calls() { grep -v -e '^#' -e 'nvidia$' bench/calls.tsv | cut -f 1-3; }

kernels() {
  printf '#pragma OPENCL EXTENSION cl_khr_%s : enable\n' fp16 fp64
  calls | awk -F '\t' '{
    printf "kernel void call%d(global %s *out, global %s *in, global int *ints) {\n", NR, $2, $2
    printf "  size_t i = get_global_id(0);\n  %s x = in[i], y = in[i + 64], z = in[i + 128];\n", $2
    printf "  int n = ints[i];\n  out[i] = %s;\n}\n", $3
  }'
}

# count COMPILER... prints each kernel's length, without waits. All is inlined, so a call is to an undefined function.
count() {
  kernels | "$@" -cl-std=CL3.0 -cl-uniform-work-group-size -mcode-object-version=5 -w -S \
    -mllvm -inline-threshold=1000000 - -o - |
    awk '/^call[0-9]+:/ { count = 0; inside = 1 }
         /^\t[a-z]/ && !/s_wait/ { ++count }
         inside && /s_swappc/ { print "a kernel makes a call" >"/dev/stderr"; exit 1 }
         inside && /^\.Lfunc_end/ { print count; inside = 0 }'
}

count_both() {
  # AMD's library has no names for generic pointers that clang 22 would find.
  local theirs
  theirs=$(count with_rocm "$rocm" -D__opencl_c_work_group_collective_functions \
    -Xclang '-cl-ext=-__opencl_c_generic_address_space,-__opencl_c_pipes,-__opencl_c_device_enqueue')
  echo '# kind, type, call, instructions with clcrt, and with ROCm 6.4.3'
  paste <(calls) <(echo "$ours") <(echo "$theirs")
}

shopt -s inherit_errexit
ours=$(count "$cc" --gpu gfx1030)
if [[ $rocm ]]; then
  record calls-gfx1030 count_both
  bench/tables/report.sh
else
  paste <(grep -v '^#' docs/data/calls-gfx1030.tsv) <(echo "$ours") |
    awk -F '\t' '!$6 || $6 > 1.05 * $4 { print $2, $3 ": " $6 " instructions, from " $4; ++longer }
                 END { print NR " kernels, " longer + 0 " longer"; exit longer > 0 }'
fi
