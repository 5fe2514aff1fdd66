#!/usr/bin/env bash
# Usage: test/bench/amdgcn.sh BUILD ROCM_BITCODE
# Counts the instructions and VGPRs of a kernel of one call on gfx1030, with clcrt and with OCML, and
# rewrites the tables in docs/. BUILD is a build with LLVM 22;
# ROCM_BITCODE holds rocm-device-libs' ocml.bc.
set -euo pipefail
build=$(realpath "$1") rocm=$(realpath "$2")
cd "$(dirname "$0")/../.."
source test/bench/record.sh

ours=(-Xclang -mlink-builtin-bitcode -Xclang "$build/lib/clc/amdgcn--amdhsa.bc")
theirs=()
for name in opencl ocml ockl oclc_{daz_opt,unsafe_math,finite_only,correctly_rounded_sqrt,wavefrontsize64}_off \
  oclc_isa_version_1030 oclc_abi_version_500; do
  theirs+=(-Xclang -mlink-builtin-bitcode -Xclang "$rocm/$name.bc")
done

kernels() {
  echo '#pragma OPENCL EXTENSION cl_khr_fp64 : enable'
  # The benchmark's table has the functions and the types of their arguments.
  sed -nE '/"fma"/q; s/^ *\{"([a-z0-9]+)", +[^ ]+ +"(f|ff|fi)",.*/\1 \2/p' test/bench/functions.c |
    while read -r name shape; do
      case $shape in
      f) second='' ;;
      ff) second=', y[i]' ;;
      fi) second=', n[i]' ;;
      esac
      for type in float double; do
        echo "kernel void ${name}_$type(global $type *x, global $type *y, global int *n) {"
        echo "  uint i = __builtin_amdgcn_workitem_id_x(); x[i] = $name(x[i]$second); }"
      done
    done
}

count() {
  kernels | clang-22 -x cl -target amdgcn-amd-amdhsa -mcpu=gfx1030 -nogpulib -O3 -w -S \
    -mllvm -inline-threshold=1000000 "$@" - -o - |
    awk '/^[a-z0-9]+_(float|double):/ { name = $1; count = 0 }
         /^\t[a-z]/ && !/s_code_end/ { ++count }
         /^; NumVgprs:/ && name { sub(":", "", name); print name, count, $3; name = "" }' | sort
}

count_both() {
  local clcrt ocml
  clcrt=$(count "${ours[@]}")
  ocml=$(count "${theirs[@]}")
  join <(echo "$clcrt") <(echo "$ocml") | sed 's/[_ ]/\t/g'
}

echo 'Compiling with clcrt and with OCML...' >&2
record size-gfx1030 count_both
tools/report.sh
