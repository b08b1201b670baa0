#!/bin/sh
# Usage: packaging/deb.sh FOLDER VERSION OUTPUT-FOLDER
# Makes a Debian package of what `make deb` has installed in FOLDER/debian/tapete.
set -eu
umask 022

here=$(cd "$(dirname "$0")" && pwd)
version=$2
output=$(cd "$3" && pwd)
root=debian/tapete
cd "$1"

strip --strip-unneeded $root/usr/bin/* $root/usr/lib/*/libtapete.so.*
strip --strip-debug $root/usr/lib/*/libtapete.a

man=$root/usr/share/man/man1
units=$root/usr/lib/systemd/system
install -d $root/DEBIAN $man $units
"$here/manual.sh" $root/usr/bin > $man/tapete.1
gzip -9n $man/tapete.1
ln -s tapete.1.gz $man/tapete-play.1.gz
sed '/^# Copy to/d; s|/usr/local/bin|/usr/bin|' "$here/../docs/tapete.service" > $units/tapete.service
install -m 755 "$here/postinst" "$here/prerm" $root/DEBIAN
echo 'activate-noawait ldconfig' > $root/DEBIAN/triggers

# dpkg-shlibdeps wants this file to exist.
touch debian/control
depends=$(dpkg-shlibdeps -O $root/usr/bin/* $root/usr/lib/*/libtapete.so.*)

cat > $root/DEBIAN/control <<END
Package: tapete
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: The Tapete project
Installed-Size: $(du -sk --apparent-size $root/usr | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Suggests: libjansson-dev, libsodium-dev
Section: games
Priority: optional
Description: REST service for parchís, Ludo and dominoes
 The server with its web client, the console client, and the rules and CPU
 players as a C library.
END
dpkg-deb --root-owner-group --build $root "$output"
