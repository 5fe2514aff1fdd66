#!/usr/bin/env bash
# Usage: in-mesa.sh ROOT MODULE COMMAND...
# Runs a command on llvmpipe, in the Mesa of a Debian root (/ for this system's), with MODULE in
# place of libclc's. "-" leaves libclc there. No file of the root changes.
set -euo pipefail
root=$1 module=$2
shift 2

mounts=(--dev-bind / /)
if [[ $root != / ]]; then
  [[ -d $root/usr/lib/clc ]] || { echo "in-mesa.sh: no Mesa in $root" >&2 && exit 2; }
  # A fresh top level takes the mount points, so the root may be read-only.
  mounts=(--ro-bind "$root/usr" /usr --ro-bind "$root/etc" /etc --symlink usr/bin /bin
    --symlink usr/lib /lib --symlink usr/lib64 /lib64 --dev /dev --proc /proc --ro-bind /sys /sys)
  for folder in /*/; do
    case $folder in
    /usr/ | /etc/ | /bin/ | /sbin/ | /lib*/ | /dev/ | /proc/ | /sys/) ;;
    *) mounts+=(--bind-try "$folder" "$folder") ;;
    esac
  done
fi
name=spirv64-mesa3d-.spv
[[ $module != *spirv-mesa3d-.spv ]] || name=spirv-mesa3d-.spv
[[ $module == - ]] || mounts+=(--ro-bind "$module" "/usr/lib/clc/$name")

# Mesa 22.3 would reuse kernels that it cached with another library.
export MESA_SHADER_CACHE_DISABLE=true RUSTICL_ENABLE=llvmpipe RUSTICL_FEATURES=fp64 LP_CL=1
exec bwrap --die-with-parent "${mounts[@]}" "$@"
