#!/usr/bin/env bash
# Usage: amdgcn.sh CLCRT_CC CLANG FILECHECK [ROCM_LIBRARIES]
# Pins what every image builtin compiles to on gfx1030. With the folder of AMD's own library, holds
# that to the same lines instead, which shows that they are AMD's.
set -euo pipefail
here=$(dirname "$0") cc=$1 clang=$2 filecheck=$3 rocm=${4-}
# shellcheck source=test/complete/declarations.sh
source "$here/../complete/declarations.sh"
calls=$(mktemp --suffix=.cl)
trap 'rm "$calls"' EXIT

declarations "$clang" amdgcn-amd-amdhsa CL3.0 | awk -f "$here/amdgcn.awk" - | cat - "$here/amdgcn.cl" >"$calls"
library=OURS options=(--gpu gfx1030 -cl-std=CL3.0 --keep-functions -w -S)
if [[ $rocm ]]; then
  library=AMD
  options+=(--library="$rocm"/{opencl,ocml,ockl,oclc_isa_version_1030,oclc_daz_opt_off}.bc)
fi
"$cc" "${options[@]}" --emit-llvm "$calls" | sed -E 's/(noundef|zeroext) //g' | "$filecheck" --check-prefixes=IR,$library "$calls"
"$cc" "${options[@]}" "$calls" | "$filecheck" --check-prefix=ASM "$calls"
echo "$(grep -c ASM-LABEL "$calls") builtins are pinned"
