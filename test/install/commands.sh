#!/usr/bin/env bash
# Usage: commands.sh BUILD
# clcrt-run and clcrt-check, as a user without root meets them, in a path with a space.
# shellcheck disable=SC2016 # The inner shells expand these.
# shellcheck source=test/install/common.sh
source "$(dirname "$0")/common.sh"

tests=$(realpath "$(dirname "$0")")
prefix="$scratch/my prefix"
cmake --install "$1" --prefix "$prefix" >/dev/null
mkdir "$scratch/cache" "$scratch/no vendors"
chmod -R a+rwX "$scratch"
cd "$scratch"
export PATH="$prefix/bin:$PATH" XDG_CACHE_HOME=$scratch/cache RUSTICL_ENABLE=llvmpipe LP_CL=1
user=(env)
((EUID != 0)) || user=(setpriv --reuid=65534 --regid=65534 --clear-groups)
module=$(find "$prefix" -name spirv64-mesa3d-.spv)
system_module=/usr/lib/clc/spirv64-mesa3d-.spv

for command in clcrt-run clcrt-check; do
  [[ $($command --help) == "Usage: $command"* ]] || fail "$command --help"
  [[ $($command --version) == "$command "[0-9]* ]] || fail "$command --version"
done

expect arguments "$("${user[@]}" clcrt-run printf '[%s]' 'a b' '' --help)" '[a b][][--help]'
expect 'the user' "$("${user[@]}" clcrt-run id -u)" "$("${user[@]}" id -u)"
expect 'the exit status' "$("${user[@]}" clcrt-run sh -c 'exit 42' || echo $?)" 42
for vendors in /etc/OpenCL/vendors rusticl.icd; do
  OCL_ICD_VENDORS=$vendors "${user[@]}" clcrt-run cmp "$module" "$system_module"
done

mkfifo -m 666 ready
"${user[@]}" clcrt-run sh -c 'trap "exit 7" TERM; echo >ready; while :; do sleep 0.1; done' &
read -r <ready
kill -TERM $!
status=0
wait $! || status=$?
expect 'the status after a signal' $status 7

# The first run leaves its kernels in Mesa's cache, where the second must not find them.
[[ $("${user[@]}" clcrt-check exp.float) == *'a library other than clcrt'* ]] || fail 'libclc was not told apart'
report=$("${user[@]}" clcrt-run clcrt-check 'exp*.float')
[[ $report == *'with clcrt'*'| exp10 '*'| ok |'*'4 of 4 are right.' ]] || fail "the report is: $report"

refuses 'no program' clcrt-run
refuses 'unknown option' clcrt-run --frobnicate
refuses 'not installed' env OCL_ICD_VENDORS="$scratch/no vendors" clcrt-run true
refuses 'not installed' env OCL_ICD_VENDORS="$scratch/no vendors" clcrt-check
refuses 'no device' env -u RUSTICL_ENABLE -u LP_CL "${user[@]}" clcrt-run clcrt-check
refuses 'no device 9' clcrt-run clcrt-check --device 9
refuses 'no function' clcrt-run clcrt-check nonesuch
refuses 'no permission' "${user[@]}" unshare -r sh -c \
  'echo 0 >/proc/sys/user/max_mnt_namespaces && exec clcrt-run true'

# A module with one wrong coefficient, which the check must find.
in_mesa() { "$tests/../in-mesa.sh" / "$@"; }
spirv-dis "$module" | sed -E 's/(OpConstant %float) 1\.44269502$/\1 1.4427/' |
  spirv-as --target-env spv1.0 -o wrong.spv -
if report=$(in_mesa wrong.spv clcrt-check exp.float); then fail 'a wrong exp passed'; fi
[[ $report == *'WRONG at'* ]] || fail "the report is: $report"

truncate -s 100000 "$module"
refuses 'damaged' clcrt-run true
# Mesa has its own say first.
if report=$(in_mesa "$module" clcrt-check 2>&1); then fail 'a damaged module passed'; fi
[[ ${report##*$'\n'} == clcrt-check:*damaged* ]] || fail "the report is: $report"
