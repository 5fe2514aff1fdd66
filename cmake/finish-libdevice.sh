#!/usr/bin/env bash
# Usage: finish-libdevice.sh OPT LLVM_AS LINKED OUTPUT
# Keeps CUDA's names of a linked library, and gives it the outside that NVIDIA's file has.
# test/libdevice/outside.sh fails if an edit of the text stops matching.
set -euo pipefail
opt=$1 llvm_as=$2 linked=$3 output=$4

# Short loops must be gone before a kernel that is not optimised could keep their arrays on the stack.
passes='internalize,globaldce,always-inline,function(lower-expect,sroa,early-cse,instsimplify,simplifycfg'
passes+=',loop(loop-rotate,loop-unroll-full),sroa,early-cse,instsimplify,simplifycfg,adce),globaldce'

# - LLVM's linker lets a file with this triple and layout into any module for ptx without a warning.
# - All but the seldom ways are inlined, whatever the kernel's attributes are, and no work-items act together.
# - A kernel may pass an undefined value in a lane that it does not use.
"$opt" -passes="$passes" -internalize-public-api-list='__nv_*' -discard-value-names -S "$linked" |
  LC_ALL=C sed -E \
    -e 's/^(target triple = ).*/\1"nvptx64-nvidia-gpulibs"/' \
    -e 's/^(target datalayout = ).*/\1"e-i64:64-v16:16-v32:32-n16:32:64"/' \
    -e '/^define .*@__clc_seldom/ s/ #[0-9]+ / noinline nounwind /' \
    -e '/^define / s/ #[0-9]+ / alwaysinline nounwind /' \
    -e '/^attributes / { s/ convergent\>//; s/ "[^"]*"="[^"]*"//g; s/\{ \}/{ nounwind }/; }' \
    -e '/^attributes .*(readnone|memory\(none\))/ s/\{/{ willreturn/' \
    -e 's/ noundef\>//g' \
    -e '/^!(llvm\.module\.flags|opencl\.ocl\.version) /d' \
    -e '$ a !nvvmir.version = !{!999999}\n!999999 = !{i32 2, i32 0}' |
  "$llvm_as" -o "$output"
