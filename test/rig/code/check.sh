#!/usr/bin/env bash
# Usage: check.sh FILTER FILECHECK [OPTION...] -- COMPILER...
# Gives FileCheck what the compiler prints, through the filter.
set -euo pipefail
filter=$1 filecheck=()
while shift && [[ $1 != -- ]]; do
  filecheck+=("$1")
done
"${@:2}" | "$filter" | "${filecheck[@]}"
