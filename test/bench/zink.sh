#!/usr/bin/env bash
# Usage: test/bench/zink.sh BUILD BUNDLE LIBCLC_SPV
# Times float math in Mesa on an NVIDIA GPU, with clcrt and with libclc 15's 64-bit module, and
# rewrites the tables in docs/. BUNDLE is from tools/zink-bundle.sh.
set -euo pipefail
build=$(realpath "$1") bundle=$(realpath "$2") libclc=$(realpath "$3")
cd "$(dirname "$0")/../.."
source test/bench/record.sh

measure() {
  tools/in-zink.sh "$bundle" "$2" "$build/rig/math-speed" --device rusticl-any \
    '!(native_*|half_*).float' | sed -u "s/^rusticl-any/$1/"
}

measure_both() {
  measure clcrt "$build/lib/clc/spirv64-mesa3d-.spv"
  measure libclc15 "$libclc"
}

record speed-zink measure_both
tools/report.sh
