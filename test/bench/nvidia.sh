#!/usr/bin/env bash
# Usage: test/bench/nvidia.sh BUILD [prepare | measure]
# Sweeps accuracy and times math on an NVIDIA GPU beside CUDA, and rewrites the tables in docs/.
#
# prepare needs clang, and measure needs the GPU and nvcc. With neither word it does both; on two
# machines, copy this tree and BUILD/rig between them. Set LIBCLC_PTX to libclc 22's
# nvptx64--nvidiacl.bc to time the whole kernels with that too.
set -euo pipefail
rig=$(realpath "$1")/rig stage=${2:-both} jobs=$(nproc)
cd "$(dirname "$0")/../.."
full='!(native_*|half_*)'

if [[ $stage != measure ]]; then
  for program in math-sweep math-speed kernel-speed; do
    "$rig/$program" --device nvidia --prepare --jobs "$jobs"
  done
  "$rig/math-accuracy" --device nvidia --prepare --jobs "$jobs" '*.double' '*.half'
  [[ -z ${LIBCLC_PTX-} ]] || "$rig/kernel-speed" --device nvidia-libclc --prepare
fi
[[ $stage != prepare ]] || exit 0

{
  "$rig/math-sweep" --device nvidia --jobs 4 --samples 1.1e9 "$full"
  "$rig/math-accuracy" --device nvidia --jobs "$jobs" --samples 1e8 '*.double'
  "$rig/math-accuracy" --device nvidia --jobs "$jobs" '*.half'
} | tee docs/data/accuracy-h100.tsv

"$rig/math-speed" --device cuda --prepare --jobs "$jobs" "$full"
"$rig/kernel-speed" --device cuda --prepare --jobs "$jobs"
for device in cuda nvidia; do
  "$rig/math-speed" --device "$device" "$full"
done | tee docs/data/speed-h100.tsv
for device in cuda nvidia ${LIBCLC_PTX:+nvidia-libclc}; do
  "$rig/kernel-speed" --device "$device"
done | tee docs/data/kernels-h100.tsv
tools/report.sh
