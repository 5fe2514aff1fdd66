# shellcheck shell=bash
# Debian's packages for building and testing, and a way to install those that are missing.

# Every Debian has LLVM 22, for clcrt-cc: Debian 12 among its security updates. SPIR-V needs the LLVM
# whose translator it has.
# shellcheck source=/dev/null
case $(source /etc/os-release && echo "${VERSION_CODENAME-}") in
bookworm) llvm=15 ;;
trixie) llvm=19 ;;
*) llvm=22 ;;
esac

# The build takes the newest LLVM that is installed, so the tests need its tools and sanitizers.
newest_llvm=$(printf '%s\n' 22 /usr/lib/llvm-*/include/llvm-c | grep -o '[0-9]\+' | sort -n | tail -1)

# shellcheck disable=SC2034 # The scripts that include this one use them.
{
  spirv_packages=(cmake ninja-build gcc libc6-dev "clang-$llvm" "llvm-$llvm" "llvm-spirv-$llvm"
    spirv-tools ocl-icd-opencl-dev libmpfr-dev)
  build_packages=("${spirv_packages[@]}" g++ clang-22 llvm-22 llvm-22-dev lld-22)
  test_packages=("llvm-$newest_llvm-tools" "libclang-rt-$newest_llvm-dev" mesa-opencl-icd pocl-opencl-icd
    bubblewrap pkgconf mount jq clinfo libdrm-dev)
}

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

# make_root SUITE[:ARCHITECTURE] FOLDER PACKAGE... makes a Debian root, unless it has the last package.
make_root() {
  local suite architecture root=$2
  IFS=: read -r suite architecture <<<"$1"
  [[ ! -e $root/usr/share/doc/${!#} ]] || return 0
  if [[ ! -d $root/etc/OpenCL/vendors ]]; then
    install_missing debootstrap
    as_root mkdir -p "$root"
    as_root debootstrap --variant=minbase ${architecture:+"--arch=$architecture"} "$suite" "$root" >/dev/null
  fi
  as_root chroot "$root" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
    "${@:3}" >/dev/null
}
