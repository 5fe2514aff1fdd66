#!/usr/bin/env bash
# Usage: estimate-speed.sh PROGRAM...
# Estimates, without a GPU, the first figure that math-speed would print on an H100. Each PROGRAM is
# a float one that math-speed --prepare left in rig/programs. Needs ptxas, cuobjdump and nvdisasm.
set -euo pipefail
cubin=$(mktemp)
trap 'rm "$cubin"' EXIT

echo "# speed estimated from machine code for sm_90"
for program in "$@"; do
  [[ $program =~ (nvidia|cuda)-speed-([a-z0-9_]+)_float[^/.]*$ ]] ||
    { echo "estimate-speed.sh: $program is not a float program of math-speed" >&2 && exit 2; }
  # A function that the device lacks leaves an empty program.
  grep -q "\.entry" "$program" || continue
  ptxas -arch=sm_90 "$program" -o "$cubin"
  printf '%s\t%s\tfloat\t' "${BASH_REMATCH[1]}" "${BASH_REMATCH[2]}"
  cuobjdump -sass "$cubin" | awk -f "$(dirname "$0")/estimate-speed.awk"
done
