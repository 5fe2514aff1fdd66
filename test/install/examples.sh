#!/usr/bin/env bash
# Usage: examples.sh BUILD
# Builds the examples for compiler writers against an install, and runs them.
# shellcheck source=test/install/common.sh
source "$(dirname "$0")/common.sh"
examples=$(realpath "$(dirname "$0")/../../examples")

cmake --install "$1" --prefix "$scratch/my prefix" >/dev/null
cd "$scratch"
build_example() {
  cmake -S "$examples/$1" -B "$1" -G Ninja -DCMAKE_PREFIX_PATH="$scratch/my prefix" \
    -DCMAKE_C_FLAGS='-Wall -Wextra -Werror' >/dev/null
  cmake --build "$1"
}

is_linked_ptx() { grep -q 'entry gaussian' "$1" && grep -q ex2.approx "$1" && ! grep -qE 'extern|__clc_runtime\w*,' "$1"; }
is_code_object() { readelf -hsW "$1" | tr '\n' ' ' | grep -q 'DYN.*AMD GPU.*gaussian\.kd' && ! nm -D "$1" | grep ' U '; }

build_example driver-compiler
compile() { driver-compiler/driver-compiler "${@:2}" "$examples/driver-compiler/gaussian.cl" "$1"; }
compile fused.ptx sm_75
compile software.ptx --software-fma sm_75
compile fused.hsaco gfx1030
for file in fused.ptx software.ptx driver-compiler/gaussian-nvidia.ptx; do
  is_linked_ptx $file || fail "$file is not a linked kernel"
done
for file in fused.hsaco driver-compiler/gaussian-amd.hsaco; do
  is_code_object $file || fail "$file is not a linked code object"
done
# Only software fma has a 64-bit count of leading zeros.
if grep -q clz.b64 fused.ptx || ! grep -q clz.b64 software.ptx; then fail 'the hook had no effect'; fi
refuses 'must be like' compile nothing r600

if [[ -n $(find . -name spirv64-mesa3d-.spv) ]]; then
  build_example spirv-link
  spirv-dis spirv-link/linked.spv >linked.txt
  if ! grep -q __clc_exp linked.txt || grep -q ' Import$' linked.txt; then fail 'exp was not linked in'; fi
fi
