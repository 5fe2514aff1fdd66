#!/usr/bin/env bash
# Installs what is missing, builds the SPIR-V module, and runs kernels in Mesa on the CPU with it and
# with the system's libclc. No file of Mesa or libclc changes.
set -euo pipefail
cd "$(dirname "$0")/.."
source tools/packages.sh

install_missing "${build_packages[@]}" "${test_packages[@]}"
cmake -S . -B build -G Ninja -DCLCRT_BUILD_TESTS=ON
cmake --build build --target spirv64-mesa3d- clcrt-check math-speed

functions=({asinh,cbrt,erf,erfc,exp,fma,fmod,log,pow,rootn,sin,tanh,tgamma}.float)

# Prints: function, worst error, nanoseconds a call.
measure() {
  local module=$1 device=$2 errors times
  # The check fails when it finds a wrong result, which here is a finding like any other.
  errors=$(test/in-mesa.sh / "$module" build/tools/check/clcrt-check "${functions[@]}") || (($? == 1))
  times=$(test/in-mesa.sh / "$module" build/rig/math-speed --device "$device" --samples 16384 "${functions[@]}")
  join <(awk -F' *[|] *' '$3 == "float" { print $2, $4 == "" ? "fails" : $4 }' <<<"$errors" | sort) \
    <(awk '$3 == "float" { print $2, $4 / 1000 }' <<<"$times" | sort)
}

echo 'Running kernels with clcrt...'
ours=$(measure build/lib/clc/spirv64-mesa3d-.spv rusticl)
echo "Running kernels with the system's libclc..."
theirs=$(measure - rusticl-any)

printf '\n%-8s %21s %21s\n' '' 'worst error in ulp' 'nanoseconds a call'
printf '%-8s %10s %10s %10s %10s\n' float clcrt libclc clcrt libclc
join <(echo "$ours") <(echo "$theirs") | awk '{ printf "%-8s %10s %10s %10.1f %10.1f\n", $1, $2, $4, $3, $5 }'
echo '(inf: a result that the specification prescribes is wrong)'
