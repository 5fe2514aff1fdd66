#!/usr/bin/env bash
# Usage: ptx.sh CLCRT_CC FILECHECK
# Checks the PTX of ptx.cl, and that the program is refused where there are no images.
set -euo pipefail
cc=$1 filecheck=$2 source=$(dirname "$0")/ptx.cl

"$cc" --gpu sm_90 -cl-std=CL3.0 "$source" | "$filecheck" "$source"
for target in --gpu=gfx90a '--gpu=gfx900 --runtime=clover'; do
  # shellcheck disable=SC2086 # It is a list of words.
  message=$("$cc" $target -cl-std=CL2.0 "$source" 2>&1) && exit 1
  "$filecheck" --check-prefix=REFUSED "$source" <<<"$message"
done
