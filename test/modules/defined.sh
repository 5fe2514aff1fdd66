#!/usr/bin/env bash
# Usage: defined.sh CLANG MODULE TRIPLE LLVM_NM
# The module defines all that clang's opencl-c.h declares, and itself needs only vprintf.
set -euo pipefail
# shellcheck source=test/modules/declarations.sh
source "$(dirname "$0")/declarations.sh"
clang=$1 module=$2 triple=$3 nm=$4

defined=$("$nm" --just-symbol-name --defined-only --extern-only "$module" | sort)
status=0
for standard in "${standards[@]}"; do
  declared=$(declarations "$clang" "$triple" "$standard" | cut -f1 | sort -u)
  count=$(wc -l <<<"$declared")
  echo "$count overloads are declared in $standard"
  ((count > 10000)) || { echo "That is too few to be the whole header." && status=1; }
  comm -23 <(echo "$declared") <(echo "$defined") | fail_on_symbols "are missing" || status=1
done
"$nm" --just-symbol-name --undefined-only "$module" | sed '/^vprintf$/d' |
  fail_on_symbols "are undefined in the module" || status=1
exit $status
