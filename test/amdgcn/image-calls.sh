#!/usr/bin/env bash
# Usage: image-calls.sh CLANG OUTPUT
# Writes a call of every image builtin with its FileCheck lines, and then image.cl.
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=test/modules/declarations.sh
source "$here/../modules/declarations.sh"

calls=$(declarations "$1" amdgcn-amd-amdhsa CL3.0 | awk -f "$here/image.awk" -)
cat - "$here/image.cl" >"$2" <<<"$calls"
