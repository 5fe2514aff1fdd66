#!/usr/bin/env bash
# Usage: in-radeonsi.sh ROOT MODULE COMMAND...
# As in-mesa.sh, for the device radeonsi: the root's drm-shim pretends that there is an AMD GPU.
set -euo pipefail
shim=/usr/lib/x86_64-linux-gnu/libamdgpu_noop_drm_shim.so
[[ -e $1$shim ]] || { echo "in-radeonsi.sh: $1 lacks the package mesa-drm-shim" >&2 && exit 2; }
exec "$(dirname "$0")/in-mesa.sh" "$1" "$2" env LD_PRELOAD=$shim "${@:3}"
