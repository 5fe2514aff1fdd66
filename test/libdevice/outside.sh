#!/usr/bin/env bash
# Usage: outside.sh OPT LIBDEVICE
# The module has the names and signatures of functions.tsv, and all else that a compiler sees of NVIDIA's.
# shellcheck source=test/install/common.sh
source "$(dirname "$0")/../install/common.sh"
"$1" -passes=verify -S "$2" >"$scratch/module"
lines() { grep -E "$1" "$scratch/module" || true; }

diff <(awk -F '\t' '!/^#/ { gsub(/[IFDas]/, "p", $3); for (n = split($4, names, " "); n; --n) print $2, names[n], $3 }' \
  "$(dirname "$0")/functions.tsv" | sort) \
  <(lines '^define ' | grep -v '^define internal' |
    sed -E 's/^define (dso_local |zeroext )*(\w+) @__nv_(\w+)\((.*)\) #.*/\2 \3 \4/; s/ (zeroext )?%[0-9]+(, )?/,/g
      s/\<i16\>/h/g; s/\<i32\>/i/g; s/\<i64\>/l/g; s/\<(f)loat\>|\<(d)ouble\>|\<(v)oid\>|\<(p)tr\>/\1\2\3\4/g; s/,//g' | sort)

expect 'the imports' "$(lines '^declare ' | grep -oP '@(?!llvm\.)\w+')" @__nvvm_reflect
expect 'the triple' "$(lines '^target triple')" 'target triple = "nvptx64-nvidia-gpulibs"'
expect 'the named metadata' "$(lines '^![a-z]' | cut -d ' ' -f 1)" '!nvvmir.version'
expect 'the variables that others see' "$(lines '^@' | grep -cv ' = internal ')" 0
expect 'the values that must be defined' "$(lines noundef)" ''
expect 'the attributes of the functions' \
  "$(lines "^attributes ($(lines '^define .*@__nv_' | grep -oE '#[0-9]+' | sort -u | paste -sd '|')) " | cut -d = -f 2-)" \
  ' { alwaysinline nounwind }'
expect 'the functions that stay calls' "$(lines "^define .* $(lines '^attributes .*noinline' | grep -oE '#[0-9]+') " | grep -oP '@\K\w+' | sort | xargs)" \
  "$(echo __clc_seldom__nv_{cos,sin,tan}{,f})"
expect 'the convergent calls' "$(lines '^attributes .*convergent' | grep -v nocallback)" ''
