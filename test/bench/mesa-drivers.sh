#!/usr/bin/env bash
# Usage: test/bench/mesa-drivers.sh BUILD SID_ROOT [--check]
# Counts the instructions that a float call adds to a kernel in three of Mesa's drivers, for GPUs that the
# root's drm-shim pretends to be. Records them for clcrt, this Debian 12's libclc 15 and the root's libclc
# 22. With --check, only fails if clcrt's have grown by more than a tenth in the geometric mean.
set -euo pipefail
build=$(realpath "$1") sid=$2
cd "$(dirname "$0")/../.."
source test/bench/peers.sh
source test/bench/record.sh

declare -A shims=([radeonsi]=amdgpu [freedreno]=freedreno [asahi]=asahi)
export OCL_ICD_VENDORS=rusticl.icd AMDGPU_GPU_ID=navi21 AMD_DEBUG=cs,asm FD_GPU_ID=740 IR3_SHADER_DEBUG=cs AGX_MESA_DEBUG=shaderdb
# Freedreno would compile on a thread that the program may not wait for.
export FD_MESA_DEBUG=serialc

# lengths LIBRARY DRIVER EXPRESSION... prints the length of the last kernel that the driver compiles for
# each, which is ours. It fails if the library cannot build one.
lengths() {
  test/in-mesa.sh "$sid" "$(module_of "$build" "$1")" env RUSTICL_ENABLE="$2" \
    LD_PRELOAD="/usr/lib/x86_64-linux-gnu/lib${shims[$2]}_noop_drm_shim.so" "$build/rig/build-call" "${@:3}" 2>&1 |
    awk '/^\t[a-z].*; [0-9a-f]+/ { ++lines }
         /SHADER STATS/ { last = lines; lines = 0 }
         /^CS shader:/ { last = $3 }
         / non-nops,/ { last = $(NF - 7) }
         /^built$/ { print last; last = 0 }'
}

# Mesa supplies rsqrt itself.
calls() { math_calls | sed '/^rsqrt/d; s/,n)/,as_int(y))/'; }

# One start of Mesa serves all of clcrt's calls. libclc cannot build some, and so has a start for each.
count() {
  local library driver call expressions
  mapfile -t expressions < <(calls | cut -d ' ' -f 2)
  for library; do
    for driver in radeonsi freedreno asahi; do
      if [[ $library == clcrt ]]; then
        lengths "$library" $driver x "${expressions[@]}"
      else
        for call in x "${expressions[@]}"; do lengths "$library" $driver "$call" || echo; done
      fi | paste <(echo && calls | cut -d ' ' -f 1) - | awk -F '\t' -v OFS='\t' -v library="$library" -v driver=$driver \
        'NR == 1 { copy = $2; next } $2 { print library, $1, driver, $2 - copy }'
    done
  done
}

if [[ ${3-} == --check ]]; then
  count clcrt | awk -F '\t' '$1 != "clcrt" { next }
    NR == FNR { recorded[$2, $3] = $4; ++expected; next }
    $4 > 0 { sum += log($4 / recorded[$2, $3]); ++counted }
    END { print counted, "of", expected, "calls, at", exp(sum / counted), "times their recorded length"
          exit counted != expected || exp(sum / counted) > 1.1 }' docs/data/size-mesa.tsv -
else
  record size-mesa count clcrt libclc15 libclc22
  tools/report.sh
fi
