#!/usr/bin/env bash
# Usage: example.sh PROGRAM INCLUDE_FOLDER
# examples/same-bits must print, for every device in sight, the checksum that the manual gives.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
printed=$("$1" "$2" "$root/examples/same-bits")
echo "$printed"
diff <(grep -oE '^clc_cr \w+' "$root/docs/cr-math.md" | sort -u) <(cut -d ' ' -f 1,2 <<<"$printed" | sort -u)
