#!/usr/bin/env bash
# Usage: configure.sh SOURCE
# A configure step that cannot work says which package or name is at fault.
# shellcheck source=test/install/common.sh
source "$(dirname "$0")/common.sh"
source_dir=$1

stops_with() {
  local message
  rm -rf "$scratch/build"
  if message=$(cmake -S "$source_dir" -B "$scratch/build" -G Ninja "${@:2}" 2>&1); then fail "configured with ${*:2}"; fi
  [[ $message == *"$1"* ]] || fail "no mention of '$1' in: $message"
}

stops_with "Unknown target 'r600--'" -DLIBCLC_TARGETS_TO_BUILD=r600--
stops_with '15 to 23' -DCLCRT_LLVM_VERSION=14

# A translator of another version, under the right name, is as good as none.
mkdir "$scratch/bin"
for name in llvm-spirv llvm-spirv-16; do
  printf '#!/bin/sh\necho "LLVM version 9.0.0"\n' >"$scratch/bin/$name"
  chmod +x "$scratch/bin/$name"
done
stops_with 'llvm-spirv-16' -DCLCRT_LLVM_VERSION=16 -DCMAKE_PROGRAM_PATH="$scratch/bin"

cmake -S "$source_dir" -B "$scratch/one" -G Ninja -DLIBCLC_TARGETS_TO_BUILD=nvptx64--nvidiacl >/dev/null
plan=$(ninja -C "$scratch/one" -t commands)
[[ $plan == *nvptx64--nvidiacl.bc* && $plan != *amdgcn* && $plan != *.spv* ]] || fail 'the wrong targets were selected'
