#!/usr/bin/env bash
# Usage: check.sh CLANG LIBRARY GPU TABLE
# Compares the instructions of each atomic with a table, whose rows may list alternatives with " | ".
# With - for the table, prints the rows.
set -euo pipefail
clang=$1 library=$2 gpu=$3 table=$4
here=$(dirname "$0")

case $gpu in
sm_*) target=(-target nvptx64--nvidiacl "-march=$gpu" -Xclang -target-feature -Xclang +ptx78) ;;
*) target=(-target amdgcn-amd-amdhsa "-mcpu=$gpu" -nogpulib) ;;
esac
[[ $gpu != sm_75 ]] || target[-1]=+ptx63

compile() {
  "$clang" -x cl "${target[@]}" -Xclang -cl-ext=+all -O2 -Werror -I "$here/../../../include" \
    -Xclang -mlink-builtin-bitcode -Xclang "$library" -S -o - "$@"
}
rows=$({
  compile -cl-std=CL3.0 -cl-no-stdinc "$here/library.cl"
  compile -cl-std=CL1.2 "$here/header.cl"
} | awk -v gpu="$gpu" -f "$here/summarise.awk")
[[ $table != - ]] || { echo "$rows" && exit; }

awk -F ': ' '
  NR == FNR { if (!/^#/) expected[$1] = $2; next }
  !index(" | " expected[$1] " | ", " | " $2 " | ") { print $0 "\n  expected: " expected[$1]; ++wrong }
  { delete expected[$1] }
  END {
    for (name in expected) { print name ": missing"; ++wrong }
    print FNR " rows, " wrong + 0 " wrong"
    exit wrong > 0
  }' "$table" - <<<"$rows"
