#!/usr/bin/env bash
# Usage: on-stand-in.sh DRIVER COMMAND...
# Runs a command in an empty folder, with an empty cache, the stand-in driver alone and no fallback.
# shellcheck source=test/install/common.sh
source "$(dirname "$0")/../../install/common.sh"

mkdir "$scratch/vendors" "$scratch/tmp"
echo libnvidia-opencl.so.1 >"$scratch/vendors/nvidia.icd"
LD_LIBRARY_PATH=$(dirname "$1")
export LD_LIBRARY_PATH OCL_ICD_VENDORS=$scratch/vendors XDG_CACHE_HOME=$scratch/cache \
  TMPDIR=$scratch/tmp CLCRT_FALLBACK=0
cd "$scratch"
"${@:2}"
