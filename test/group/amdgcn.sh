#!/usr/bin/env bash
# Usage: amdgcn.sh LLVM_MAJOR CLANG FILECHECK LLVM_NM MODULE CLOVER_INCLUDE
# Compiles this folder's kernels with an amdgcn module, and checks the machine code.
set -euo pipefail
llvm=$1 clang=$2 filecheck=$3 llvm_nm=$4 module=$5 clover_include=$6
here=$(dirname "$0")
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# defines_all COMMAND... fails if the object that the command makes needs anything more.
defines_all() {
  "$@" -o "$scratch/object"
  if "$llvm_nm" --undefined-only "$scratch/object" | grep .; then
    echo "undefined after: $*" >&2
    return 1
  fi
}

# Clang 22 warns of every kernel that uses local memory, because of a copy that it keeps to call.
for_hsa() {
  "$clang" -target amdgcn-amd-amdhsa -nogpulib -cl-std=CL2.0 -O2 -Wno-backend-plugin \
    -Xclang -mlink-builtin-bitcode -Xclang "$module" "$@"
}

check_hsa() {
  local versions=(4 5) version gpu
  ((llvm < 19)) || versions+=(6)
  for version in "${versions[@]}"; do
    for_hsa -mcpu=gfx900 -mcode-object-version="$version" "$here/hsa.cl" -S -o - |
      "$filecheck" "$here/hsa.cl" --check-prefixes "CHECK,V$((version > 4 ? 5 : 4))" \
        --implicit-check-not hostcall
  done
  for gpu in gfx803:64 gfx90a:64 gfx1030:32 gfx1030:64 gfx1100:32 gfx1100:64; do
    local target=(-mcpu="${gpu%:*}")
    [[ $gpu == *:32 ]] || target+=(-mwavefrontsize64)
    for_hsa "${target[@]}" "$here/wavefront.cl" -S -o - |
      "$filecheck" "$here/wavefront.cl" --check-prefixes "CHECK,WAVE${gpu#*:}"
    defines_all for_hsa "${target[@]}" -c "$here/work_items.cl"
  done
}

# Clover 22.3 drives clang's front end itself, and none of clang's headers is on its path. It links
# the whole module, and hands the kernel's attributes on to it; a command line can ask for either.
for_clover() {
  "$clang" -cc1 -triple amdgcn-mesa-mesa3d -fno-builtin -O2 -Wno-backend-plugin -nobuiltininc -nostdsysteminc \
    -cl-ext=-__opencl_c_generic_address_space,-__opencl_c_pipes,-__opencl_c_device_enqueue \
    -I "$clover_include" -include clc/clc.h -Dcl_clang_storage_class_specifiers "$here/clover.cl" "$@"
}

check_clover() {
  local gpu version
  for_clover -cl-std=CL1.1 -target-cpu gfx900 -mlink-builtin-bitcode "$module" -S -o - |
    "$filecheck" "$here/clover.cl"
  for version in 1.2 3.0; do
    defines_all for_clover -cl-std=CL$version -target-cpu gfx900 -emit-obj -mlink-builtin-bitcode "$module"
  done
  for gpu in tahiti gfx803 gfx900 gfx90a gfx1030 gfx1100; do
    defines_all for_clover -cl-std=CL1.1 -target-cpu $gpu -emit-obj -mlink-bitcode-file "$module"
  done
}

if [[ $module == *amdhsa.bc ]]; then check_hsa; else check_clover; fi
