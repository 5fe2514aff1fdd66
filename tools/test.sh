#!/usr/bin/env bash
# Usage: tools/test.sh [CMAKE_OPTION...]
# Installs what is missing, builds everything in build/, and runs the tests.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/packages.sh

install_missing "${build_packages[@]}" "${test_packages[@]}"
# Of Debian's Mesas, only that of Debian 12 runs Clover on the CPU.
cmake -S . -B build -G Ninja -DCLCRT_BUILD_TESTS=ON -DCLCRT_TEST_CLOVER=$((llvm == 15)) "$@"
cmake --build build
ctest --test-dir build -j "$(nproc)" --output-on-failure --no-tests=error --label-exclude extended
