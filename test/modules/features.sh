#!/usr/bin/env bash
# Usage: features.sh CLCRT_CC CLANG LLVM_NM GPU
# The module defines all that clang declares under the features which clcrt-cc announces.
set -euo pipefail
# shellcheck source=test/modules/declarations.sh
source "$(dirname "$0")/declarations.sh"
cc=$1 clang=$2 nm=$3 gpu=$4

flags=$("$cc" --gpu "$gpu" -cl-std=CL3.0 --print-flags)
mapfile -t every_extension < <(grep -B1 -e -cl-ext= <<<"$flags" && grep -e ^-D -e -nogpulib <<<"$flags")
left_out='^printf$'
declared=$(declarations "$clang" "$(sed -n 's/^--target=//p' <<<"$flags")" CL3.0 | cut -f1 | sort -u)
count=$(wc -l <<<"$declared")
echo "$count overloads are announced"
((count > 10000))
comm -23 <(echo "$declared") <("$nm" --just-symbol-name --defined-only "$(tail -1 <<<"$flags")" | sort) |
  fail_on_symbols "are missing"
