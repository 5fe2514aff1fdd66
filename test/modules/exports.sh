#!/usr/bin/env bash
# Usage: exports.sh LLVM_NM MODULE LIST [--write]
# Fails if a bitcode module has lost a name of its list. --write adds its new names to the list.
set -euo pipefail
export LC_ALL=C
nm=$1 module=$2 list=$3

# Only some LLVM versions spell out amdgcn's generic address space, which also renumbers the
# back references. The lists have neither.
names=$("$nm" --defined-only --extern-only --format=just-symbols "$module" |
  sed -E '/^_Z[0-9]+__clc_/d; s/U3AS0//g; s/S[0-9]_/S_/g' | sort -u)
if [[ ${4-} == --write ]]; then
  sort -u -o "$list" "$list" - <<<"$names"
fi
lost=$(comm -23 "$list" - <<<"$names")
[[ -z $lost ]] || { printf '%s has lost:\n%s\n' "$module" "$lost" >&2 && exit 1; }
