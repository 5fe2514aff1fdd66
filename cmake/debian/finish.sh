#!/usr/bin/env bash
# Usage: finish.sh DEB
# Does to CPack's package what Debian's policy asks and CPack leaves out.
set -euo pipefail
deb=$(realpath "$1") here=$(dirname "$(realpath "$0")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
dpkg-deb --raw-extract "$deb" "$work/root"
cd "$work/root"

field() { dpkg-deb --field "$deb" "$1"; }
printf 'clcrt (%s) unstable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' "$(field Version)" \
  "$(field Version)" "$(field Maintainer)" "$(date -Ru -d "@${SOURCE_DATE_EPOCH:-$EPOCHSECONDS}")" \
  >usr/share/doc/clcrt/changelog
gzip -9n usr/share/doc/clcrt/changelog usr/share/man/man1/*
install -Dm644 "$here/lintian-overrides" usr/share/lintian/overrides/clcrt

# CPack takes the layer for a library that needs ldconfig, and counts a module again for each link.
rm -f DEBIAN/postinst
sed -i "s/^Installed-Size: .*/Installed-Size: $(du -sk --apparent-size usr | cut -f 1)/" DEBIAN/control
find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums
dpkg-deb --root-owner-group --build . "$deb" >/dev/null
