#!/usr/bin/env bash
# Usage: links.sh CLANG MODULE TRIPLE
# Calls every builtin of opencl-c.h from a program that does not include it. Clang then takes the
# declarations from a table of its own, which sometimes names another symbol. Each call must find a
# definition with the same result type.
set -euo pipefail
# shellcheck source=test/modules/declarations.sh
source "$(dirname "$0")/declarations.sh"
clang=$1 module=$2 triple=$3
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# Turns each declaration into one line: a function that hands its parameters on.
write_callers() {
  printf '#pragma OPENCL EXTENSION cl_khr_%s : enable\n' fp16 fp64 int64_{base,extended}_atomics
  awk -F'\t' '{
    sub(/^[^(]*\(/, "", $3)
    sub(/\)[^)]*$/, "", $3)
    count = $3 == "void" ? 0 : split($3, types, ", ")
    parameters = arguments = ""
    for (i = 1; i <= count; ++i) {
      parameters = parameters (i > 1 ? ", " : "") types[i] " a" i
      arguments = arguments (i > 1 ? ", a" : "a") i
    }
    printf "void use%d(%s) { %s(%s); }\n", NR, parameters, $2, arguments
  }'
}

# typed_symbols KEYWORD prints the result type and symbol of each call or define in the program.
# Pointers count as one type: on amdgcn, clang 22 puts event_t in the private space in OpenCL C 1.2
# and in the generic one later, under one symbol. The async copies never read their event.
typed_symbols() {
  sed 's/ptr addrspace([0-9]*) @/ptr @/' "$work/linked.ll" |
    grep -oP "^\s*(%\S+ = )?(tail )?$1 .*?\K(<[^>]*>|\S+) @[\w.]+(?=\()" |
    grep -Ev '@(llvm\.|vprintf$)' | sort -u
}

status=0
for standard in "${standards[@]}"; do
  # The table has no write to one level of a read_write image.
  declarations "$clang" "$triple" "$standard" | grep -v 'read_write.*,.*,.*,' | write_callers >"$work/calls.cl"
  echo "Linking $(grep -c ^void "$work/calls.cl") calls in $standard"
  "$clang" -target "$triple" -cl-std="$standard" "${every_extension[@]}" -O1 \
    --include="$(dirname "$0")/../../include/clc/amd_media_ops.h" \
    -Xclang -disable-llvm-passes -Xclang -mlink-builtin-bitcode -Xclang "$module" \
    -S -emit-llvm "$work/calls.cl" -o "$work/linked.ll"
  called=$(typed_symbols call)
  comm -23 <(echo "$called") <(typed_symbols define) |
    fail_on_symbols "calls find no definition" || status=1
done
exit $status
