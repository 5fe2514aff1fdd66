#!/usr/bin/env bash
# Usage: check-calls.sh CLANG LLVM_NM LIST ROOT MODULE SUITE...
# Checks that the programs which the suites run in the Mesa of ROOT call every name of the list,
# except those with a generic pointer, which rusticl does not offer.
set -euo pipefail
clang=$1 llvm_nm=$2 list=$3 root=$4 module=$5
shift 5
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

for suite; do
  "$(dirname "$0")/../in-mesa.sh" "$root" "$module" "$suite" --device rusticl --sources "$work"
done
(cd "$work" && "$clang" -target spir64-unknown-unknown -cl-std=CL1.2 -w -O0 -emit-llvm -c ./*.cl)

wanted=$(grep -v U3AS4 "$list" | sort)
missed=$("$llvm_nm" --undefined-only --just-symbol-name "$work"/*.bc | sort -u | comm -13 - <(echo "$wanted"))
[[ -z $missed ]] || { printf 'No test calls:\n%s\n' "$missed" && exit 1; }
echo "All $(wc -l <<<"$wanted") names are called."
