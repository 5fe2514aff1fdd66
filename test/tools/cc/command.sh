#!/usr/bin/env bash
# Usage: command.sh CLCRT_CC CLANG LLVM_NM SPIRV_KERNEL SPIR_CLANG
# clcrt-cc as its users meet it: inputs, options, outputs and errors.
# shellcheck source=test/install/common.sh
source "$(dirname "$0")/../../install/common.sh"
cc=$1 clang=$2 nm=$3 spirv=$4 spir_clang=$5
here=$(dirname "$0")
mkdir "$scratch/a folder"
cd "$scratch/a folder"

ptx() { "$cc" --gpu sm_75 "$@"; }
amd() { "$cc" --gpu gfx1030 "$@"; }
has() { [[ $1 == *"$2"* ]] || fail "no '$2' in: $1"; }
lacks() { [[ $1 != *"$2"* ]] || fail "'$2' is in: $1"; }

# exits STATUS PATTERN COMMAND...
exits() {
  local status=0
  "${@:3}" 2>message || status=$?
  expect "the status of ${*:3}" "$status" "$1"
  [[ $(<message) =~ $2 && $(<message) != *$'\n'* ]] || fail "not one line about '$2': $(<message)"
}

echo 'kernel void k(global float *p) { p[0] = sqrt(p[1]) / p[2] + sin(p[3]); }' >k.cl

# Errors.
exits 2 "unknown GPU 'sm_1'" "$cc" --gpu sm_1 k.cl
exits 2 'gfx1399 is too new for LLVM' "$cc" --gpu gfx1399 k.cl
echo 'kernel void blend(image2d_t in) {}' >image.cl
exits 1 'the kernel blend takes an image, but gfx90a has no images' "$cc" --gpu gfx90a image.cl
exits 1 'but Clover has no images' "$cc" --gpu gfx900 --runtime clover image.cl
printf '#pragma OPENCL EXTENSION %s : enable\n' cl_khr_subgroup_rotate cl_made_up >pragmas.cl
exits 1 'sm_75 has no extension cl_made_up' ptx -Werror pragmas.cl
ptx pragmas.cl -o pragmas.ptx
exits 2 'no GPU was named' "$cc" k.cl
exits 2 'unknown option -cl-fast' ptx -cl-fast k.cl
exits 2 'unknown version.*CL9.0' ptx -cl-std=CL9.0 k.cl
exits 2 '-D needs a value' ptx k.cl -D
exits 3 'cannot read none.cl' ptx none.cl
exits 3 'cannot write none/k.ptx' ptx k.cl -o none/k.ptx
exits 3 'cannot write /dev/full' ptx k.cl -o /dev/full
CLCRT_CLANG=/none exits 3 'cannot run /none.*install clang' ptx k.cl
CLCRT_LLD=/none exits 3 'cannot run /none.*install lld' amd k.cl -o k.hsaco
head -c 100 "$spirv" >short.spv
exits 1 'short.spv is damaged' ptx short.spv
# Its last instruction has one word.
head -c -4 "$spirv" >cut.spv
exits 1 'cut.spv is cut short' ptx cut.spv
touch empty.spv
exits 1 'empty.spv is empty' ptx empty.spv
spirv-as --target-env spv1.4 "$here/copy-logical.spvasm" -o newer.spv
ptx newer.spv -o /dev/null 2>/dev/null || exits 1 'OpCopyLogical.*newer llvm-spirv' ptx newer.spv
"$spir_clang" -target spir -emit-llvm -c k.cl -o narrow.bc
exits 1 'narrow.bc was compiled for spir' ptx narrow.bc
head -c 200 narrow.bc >cut.bc
exits 1 'while reading cut.bc' ptx cut.bc
truncate -s 100G huge.cl
exits 1 'huge.cl reaches the limit' ptx huge.cl
printf '#!/bin/sh\nkill -SEGV $$\n' >crashing
chmod +x crashing
CLCRT_CLANG=./crashing exits 1 'crashing crashed' ptx k.cl

# What no loader would take.
exits 1 'local variables of the kernel k take 49156 bytes' ptx - \
  <<<'kernel void k(global int *p) { volatile local int a[12289]; *p = a[*p]; }'
exits 1 'local memory' amd - <<<'kernel void k(global int *p) { volatile local int a[16385]; *p = a[*p]; }'
exits 1 'arguments of the kernel k take 40008 bytes' ptx - \
  <<<'typedef struct { int a[10000]; } S; kernel void k(global int *p, S s) { *p = s.a[*p]; }'
exits 1 "name of the kernel 'größe'" ptx - <<<'kernel void größe(global int *p) { *p = 1; }'
exits 2 'no constant for' ptx "$spirv" --spec-constant 99=00

cat >undefined.cl <<'END'
float4 __attribute__((overloadable)) absent(float4, global int *);
kernel void k(global float4 *p, global int *n) { *p = absent(*p, n); }
END
echo older >kept
for gpu in ptx amd; do
  exits 1 'undefined: absent\(float4, global int \*\)' $gpu undefined.cl -o kept
  if $gpu - -o new <<<'kernel void k( {' 2>message; then fail 'bad source was built'; fi
  has "$(<message)" 'error: expected'
done
expect 'the older output' "$(<kept)" older
[[ ! -e new && ! -e k.hsaco && -z $(find . -name '.?*') ]] || fail 'a failure left a file'

# Inputs.
plain=$(ptx k.cl)
has "$plain" '.ptr .global'
expect 'the code from standard input' "$(ptx - <k.cl)" "$plain"
printf '\xef\xbb\xbf#define P \\\r\n p\r\n%s\r\n' "$(<k.cl)" >"windows \$(touch run).cl"
expect 'the code from a file of Windows' "$(ptx windows*.cl)" "$plain"
[[ ! -e run ]] || fail 'a name reached a shell'

echo 'float twice(float x) { return 2 * exp(x); }' >twice.cl
echo 'float twice(float); kernel void both(global float *p) { *p = twice(*p); }' >both.cl
ptx -c twice.cl -o twice.bc
has "$(ptx both.cl twice.bc)" ex2.approx
has "$(amd -S both.cl twice.cl)" v_exp_f32
exits 1 "another vendor's GPU" amd both.cl twice.bc

has "$(ptx --kernel-info /dev/stdout -o /dev/null - <<<'kernel void k(int größe) {}')" größe

# The bitcode of an older LLVM.
"$spir_clang" -target nvptx64-nvidia-nvcl -O2 -emit-llvm -c twice.cl -o older.bc
has "$(ptx both.cl older.bc)" ex2.approx

cat >sloppy.cl <<'END'
inline __attribute__((noinline)) int next(global int *p) { return *p + 1; }
kernel void k(global float *p, global int *n) {
  global int *same = p;
  asm volatile("// by the program");
  *n = next(same);
}
END
has "$(ptx -w sloppy.cl)" '// by the program'
has "$(amd -w -S sloppy.cl)" 'by the program'

# Options.
has "$plain" div.full.f32
has "$plain" sqrt.approx
rounded=$(ptx -cl-fp32-correctly-rounded-divide-sqrt k.cl)
has "$rounded" div.rn.f32
has "$rounded" sqrt.rn.f32
has "$(ptx -cl-denorms-are-zero k.cl)" div.full.ftz.f32
has "$(ptx -cl-fast-relaxed-math k.cl)" sin.approx
lacks "$plain" sin.approx
lacks "$(ptx -cl-fast-relaxed-math "$here/../../../bench/applications/orbits.cl")" div.rn.f64
has "$(ptx -cl-nv-maxrregcount=40 -cl-nv-verbose -cl-nv-opt-level 3 k.cl)" '.maxnreg 40'
for gpu in ptx amd; do
  $gpu -w -Werror -g -cl-single-precision-constant -cl-opt-disable -cl-strict-aliasing -cl-mad-enable \
    -cl-uniform-work-group-size -cl-no-subgroup-ifp -cl-no-signed-zeros -cl-unsafe-math-optimizations \
    -cl-finite-math-only -cl-kernel-arg-info -cl-std=CL2.0 -D A -DB=1 -I . k.cl -o every
done
# shellcheck disable=SC2016 # It is a label of PTX.
instructions() { sed '/^\s*\.section/,$d' | grep -vE '^\s*($|//|;|\.|\$L__(tmp|func))' | sed 's/\s*;.*//'; }
for source in "$here"/../../../bench/applications/{docking,photons}.cl; do
  has "$(ptx -g "$source")" .loc
  expect 'the code under -g' "$(ptx -g "$source" | instructions)" "$(ptx "$source" | instructions)"
done
has "$(ptx -E -D 'TEXT="a  b"' - <<<TEXT)" '"a  b"'

cat >print.cl <<<'kernel void k(global float4 *p) { printf("%v4hlf %s\n", *p, "a"); }'
has "$(ptx print.cl)" vprintf
amd print.cl -o print.hsaco
expect 'what a code object lacks' "$("$nm" -D --undefined-only print.hsaco)" ''

# For build systems.
touch 'a header.h'
ptx -MD - -o made.ptx <<<'#include "a header.h"'
has "$(<made.d)" 'a\ header.h'
has "$(<made.d)" nvptx64--nvidiacl.bc
for gpu in ptx amd; do
  mapfile -t flags < <($gpu --print-flags)
  code=$("$clang" "${flags[@]}" -S k.cl -o -)
  has "$code" fma
  lacks "$code" _Z3sinf
done
has "$(ptx -v k.cl 2>&1)" "$clang"
has "$("$cc" --version)" 'clcrt-cc '
has "$("$cc" --help)" Usage:

# The macros are the features, and no others.
for gpu in ptx amd; do
  expect "the macros on $gpu" \
    "$($gpu -cl-std=CL3.0 -E -Xclang -dM - </dev/null |
      grep -oP '^#define \K(cl_(khr|ext|amd|nv|clang|intel|arm)|__opencl_c)_\w+' | grep -v named_address | sort)" \
    "$($gpu --print-features | cut -d ' ' -f 2 | sort)"
done
