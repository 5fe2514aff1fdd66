#!/usr/bin/env bash
# Usage: in-mesa.sh ROOT MODULE PROGRAM
# Runs the program on a copy of the module in which __clc_runtime_has_hw_fma32 returns true.
set -euo pipefail
root=$1 module=$2 program=$3
copy=$(mktemp)
trap 'rm "$copy"' EXIT

turn_on='/^ *%__clc_runtime_has_hw_fma32 = OpFunction/,/OpFunctionEnd/ s/OpReturnValue %false/OpReturnValue %true/'
listing=$(spirv-dis "$module")
changed=$(sed "$turn_on" <<<"$listing")
[[ $changed != "$listing" ]] || { echo 'the default of the hook is not false' >&2 && exit 1; }
spirv-as --target-env spv1.0 -o "$copy" - <<<"$changed"
"$(dirname "$0")/../../in-mesa.sh" "$root" "$copy" "$program"
