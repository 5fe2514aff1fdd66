#!/usr/bin/env bash
# Usage: finish-spirv.sh SPIRV_DIS SPIRV_AS TRANSLATED OUTPUT
# Says of all arithmetic that it must keep NaN, infinity and signed zero. LLVM has no way to say so,
# and without it Zink tells the Vulkan driver that there are none.
set -euo pipefail
spirv_dis=$1 spirv_as=$2 translated=$3 output=$4

listing=$("$spirv_dis" --raw-id "$translated")
results=$(awk '$3 ~ /^OpF(Add|Sub|Mul|Div|Negate)$/ || $3 == "OpExtInst" && $6 ~ /^(mad|f.*|r?sqrt|copysign|ceil|trunc|rint)$/ {
                 printf " %s", $1
               }' <<<"$listing")

# Decorations come just before the types. In a group they cost one word each.
awk -v results="$results" '$3 ~ /^OpType/ && !done++ {
       print "OpDecorate %strict FPFastMathMode None"
       print "%strict = OpDecorationGroup"
       print "OpGroupDecorate %strict" results
     }
     { print }' <<<"$listing" | "$spirv_as" --target-env spv1.0 - -o "$output"
