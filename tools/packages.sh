#!/bin/sh
# Usage: tools/packages.sh [build] [deb] [test] [browser] [engines] [proxy] [bench] [fuzz] [lint]
# Installs the system packages that those jobs lack: with apt where there is one; elsewhere it names
# them and fails. It looks for the thing itself, so one installed by other means is left alone.
set -eu

missing=

program() { command -v "$1" >/dev/null || missing="$missing $2"; }
library() { pkg-config --exists "$1" 2>/dev/null || missing="$missing $2"; }

for job; do
    case $job in
    build)
        program cc gcc
        program pkg-config pkg-config
        echo '#include <stdio.h>' | cc -E - >/dev/null 2>&1 || missing="$missing libc6-dev"
        library libmicrohttpd libmicrohttpd-dev
        library jansson libjansson-dev
        library sqlite3 libsqlite3-dev
        library libsodium libsodium-dev
        library icu-i18n libicu-dev
        library zlib zlib1g-dev
        library libcurl libcurl4-openssl-dev
        library libpq libpq-dev
        ;;
    deb) program dpkg-shlibdeps dpkg-dev ;;
    test)
        program dpkg-shlibdeps dpkg-dev
        program groff groff-base
        library cmocka libcmocka-dev
        program c++ g++
        program node nodejs
        program npm npm
        program sqlite3 sqlite3
        program "$(pg_config --bindir 2>/dev/null)/initdb" postgresql
        program curl curl
        program jq jq
        program openssl openssl
        program python3 python3
        program readelf binutils
        ;;
    browser)
        # On Ubuntu it has another name, and installs a snap.
        grep -qsE '^ID(_LIKE)?=.*ubuntu' /etc/os-release && chromium=chromium-browser ||
            chromium=chromium-headless-shell
        "$(dirname "$0")/chromium.sh" >/dev/null 2>&1 || missing="$missing $chromium"
        fc-list 2>/dev/null | grep -q . || missing="$missing fontconfig fonts-dejavu-core"
        ;;
    engines)
        program firefox-esr firefox-esr
        program WebKitWebDriver webkit2gtk-driver
        program Xvfb xvfb
        ;;
    proxy) [ -x /usr/sbin/nginx ] || program nginx nginx-light ;;
    bench) program wrk wrk ;;
    fuzz)
        program clang clang
        [ -f "$(clang --print-runtime-dir 2>/dev/null)/libclang_rt.fuzzer-$(uname -m).a" ] ||
            missing="$missing libclang-rt-dev"
        ;;
    lint)
        program clang-format clang-format
        program clang-tidy clang-tidy
        ;;
    *)
        echo "$0: no such job: $job" >&2
        exit 2
        ;;
    esac
done
[ -n "$missing" ] || exit 0

root=
[ "$(id -u)" -eq 0 ] || root=sudo
for tool in apt-get $root; do
    command -v "$tool" >/dev/null && continue
    echo "There is no $tool here. Install these packages (Debian's names) and try again:$missing" >&2
    exit 1
done

echo "Installing missing packages${root:+ through sudo}:$missing"
# One unreachable source fails the update, though the others may hold all that we need.
$root apt-get update -qq || true
$root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends -o DPkg::Lock::Timeout=120 $missing
