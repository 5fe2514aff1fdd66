#!/usr/bin/env bash
# Usage: link.sh CLANG LLVM_NM TRIPLE LIBRARY [GPU_OPTION...]
# Calls every atomic function of clang's opencl-c.h, under that header and under clang's default
# declarations, in each version of the language. The library must define whatever the calls name.
# With a GPU, every function must also pass its back end.
set -euo pipefail
clang=$1 nm=$2 triple=$3 library=$4
shift 4
include=$(dirname "$0")/../../../include
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
export LC_ALL=C

"$nm" --defined-only --format=just-symbols "$library" | sort >"$work/defined"
if "$nm" --undefined-only "$library" | grep atomic; then
  echo "the library itself needs these" && exit 1
fi

# Turns each declaration into a function that makes the call.
write_calls() {
  tr '\n;' ' \n' | sed -E 's/__attribute__\(\([a-z]*\)\)//g' |
    sed -nE 's/.* (atom(ic)?_[a-z_]+)\((.*)\) *$/\1,\3/p' |
    awk -F, '{
      parameters = arguments = ""
      for (i = 2; i <= NF; ++i) {
        sub(/[ *](p|val|cmp|object|value|operand|desired|expected|order|success|failure|scope|flags)$/, $i ~ /\*/ ? "*" : "", $i)
        parameters = parameters (i > 2 ? "," : "") $i " a" i
        arguments = arguments (i > 2 ? "," : "") " a" i
      }
      print "void call" NR "(" parameters ") {" $1 "(" arguments "); }"
    }'
}

# check VERSION EXTENSIONS LEAST: at least that many overloads must be declared.
check() {
  local flags=(-x cl "-cl-std=$1" -target "$triple" -nogpulib -Xclang "-cl-ext=$2" -I "$include")
  [[ $1 == CL1.2 ]] || flags+=(-include clc/ext_float_atomics.h)
  local header=(-cl-no-stdinc -include opencl-c.h)
  {
    printf '#pragma OPENCL EXTENSION cl_khr_%s : enable\n' fp16 fp64
    "$clang" "${flags[@]}" "${header[@]}" -E -P /dev/null | grep -v '^ *#' | write_calls
  } >"$work/calls.cl"
  # Without generic pointers, the header leaves a few declarations for private memory, which has no
  # atomics.
  [[ $2 != *-__opencl_c_generic* ]] || sed -i '/(volatile atomic_/d' "$work/calls.cl"
  local count
  count=$(grep -c '^void' "$work/calls.cl")
  echo "$1 $2: $count overloads"
  ((count >= $3)) || { echo "expected at least $3" && exit 1; }

  "$clang" "${flags[@]}" "${header[@]}" -emit-llvm -O0 -c "$work/calls.cl" -o "$work/header.bc"
  "$clang" "${flags[@]}" -emit-llvm -O0 -c "$work/calls.cl" -o "$work/default.bc"
  for way in header default; do
    if "$nm" --undefined-only --format=just-symbols "$work/$way.bc" | sort |
      comm -23 - "$work/defined" | grep .; then
      echo "these are missing under the $way declarations" && exit 1
    fi
  done
}

check CL1.2 +all 134
check CL2.0 +all 462
check CL3.0 +all,-__opencl_c_generic_address_space,-__opencl_c_pipes,-__opencl_c_device_enqueue 807
check CL3.0 +all 1044

if (($#)); then
  "$clang" -x cl -cl-std=CL3.0 -target "$triple" "$@" -nogpulib -Xclang -cl-ext=+all -I "$include" \
    -cl-no-stdinc -include clc/ext_float_atomics.h -include opencl-c.h -O0 -S "$work/calls.cl" \
    -Xclang -mlink-builtin-bitcode -Xclang "$library" -o /dev/null
fi
