# shellcheck shell=bash
# Debian's packages for building and testing, and a way to install those that are missing.

# The LLVM whose translator this Debian has: 15 on Debian 12, 19 on Debian 13, and 22 on sid.
# shellcheck source=/dev/null
case $(source /etc/os-release && echo "${VERSION_CODENAME-}") in
bookworm) llvm=15 ;;
trixie) llvm=19 ;;
*) llvm=22 ;;
esac

# shellcheck disable=SC2034 # The scripts that include this one use them.
{
  build_packages=(cmake ninja-build gcc libc6-dev "clang-$llvm" "llvm-$llvm" "llvm-spirv-$llvm"
    spirv-tools ocl-icd-opencl-dev libmpfr-dev)
  test_packages=("llvm-$llvm-tools" "lld-$llvm" "libclang-rt-$llvm-dev" mesa-opencl-icd
    pocl-opencl-icd bubblewrap pkgconf mount jq clinfo)
}
# Debian 12 keeps LLVM 15's sanitizers in a package that clang-15 depends on.
((llvm > 15)) || unset 'test_packages[2]'

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

install_missing() {
  local package missing=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}
