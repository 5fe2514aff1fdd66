#!/usr/bin/env bash
# Usage: libdevice.sh prepare RIG
#        libdevice.sh functions RIG
#        libdevice.sh programs CLCRT_RUN NVIDIA_LIBDEVICE
# Measures libdevice beside NVIDIA's. prepare needs clang, and compiles the kernels for functions.
# That needs a GPU, and prints errors and speeds. programs needs PyTorch and JAX too.
set -euo pipefail
here=$(dirname "$0")
flushing=(--options '-mllvm -nvvm-reflect-add=__CUDA_FTZ=1' '!(*double|integer)')

prepare() {
  "$1/libdevice-results" --device nvidia --prepare
  "$1/libdevice-results" --device nvidia --prepare "${flushing[@]}"
  "$1/libdevice-speed" --device nvidia --prepare
}

functions() {
  local sweep=("$1/libdevice-results" --device nvidia-launch --samples 4294967296 --jobs 9)
  "$1/libdevice-speed" --device nvidia-launch
  "${sweep[@]}"
  "${sweep[@]}" "${flushing[@]}"
}

# compare CLCRT_RUN NVIDIA_LIBDEVICE FRAMEWORK PART... prints each program's two times, their ratio,
# and the greatest relative difference of its results.
compare() {
  local type part command
  for type in float32 float64; do
    for part in "${@:4}"; do
      command=(python3 "$here/frameworks.py" "$3" "$type" "$scratch/lock" "$part")
      "$1" "${command[@]}" >"$scratch/ours-$3-$type-${part%/*}" &
      TRITON_LIBDEVICE_PATH=$2 CUDA_ROOT=${2%/nvvm/*} "${command[@]}" >"$scratch/theirs-$3-$type-${part%/*}" &
    done
  done
  wait
  awk -F '\t' -v OFS='\t' '
    FILENAME ~ /\/ours-[^\/]*$/ { ours[$1, $2, $3] = $0; next }
    split(ours[$1, $2, $3], our) {
      worst = 0
      for (i = 5; i <= NF; ++i)
        if (our[i] != $i && !((our[i] - $i) ^ 2 <= worst * $i ^ 2)) worst = (our[i] / $i - 1) ^ 2
      print $1, $2, $3, our[4], $4, sprintf("%.2f", $4 / our[4]), sprintf("%.1e", sqrt(worst))
    }' "$scratch/ours-$3"-* "$scratch/theirs-$3"-*
}

programs() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  export TORCHINDUCTOR_CACHE_DIR=$scratch/inductor TORCHINDUCTOR_COMPILE_THREADS=1 XLA_PYTHON_CLIENT_PREALLOCATE=false
  # JAX 0.11 would spend minutes on trial kernels, with either library.
  export XLA_FLAGS=--xla_gpu_autotune_level=0
  compare "$1" "$2" torch {1..3}/3
  compare "$1" "$2" jax {1..2}/2
}

case ${1-} in
prepare | functions | programs) "$@" ;;
*) sed -n '2,4s/^# //p' "$0" >&2 && exit 2 ;;
esac
