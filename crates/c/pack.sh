#!/usr/bin/env bash
# Packs the built C library, its header and a pkg-config file, to be unpacked into any prefix.
# Usage: pack.sh BUILD_FOLDER ARCHIVE.tar.gz
set -euo pipefail
shopt -s nullglob

built=${1:?name the folder with the built library, such as target/release}
archive=${2:?name the archive to write, such as winnable-c.tar.gz}
crate=$(dirname "$0")
prefix=$(mktemp -d)
trap 'rm -r "$prefix"' EXIT

mkdir -p "$prefix"/{include,lib/pkgconfig,share/doc/winnable}
cp "$crate/include/winnable.h" "$prefix/include"
cp "$built"/libwinnable.a "$built"/libwinnable.{s[o],dyli[b]} "$prefix/lib"
cp "$crate/example.c" "$crate"/../../LICENSE-* "$prefix/share/doc/winnable"
cat >"$prefix/lib/pkgconfig/winnable.pc" <<EOF
prefix=\${pcfiledir}/../..

Name: winnable
Description: A fast Klondike solitaire solver and deal analyzer
Version: $(cargo pkgid --manifest-path "$crate/Cargo.toml" | sed 's/.*[@#]//')
Cflags: -I\${prefix}/include
Libs: -L\${prefix}/lib -lwinnable
Libs.private: -lpthread -ldl -lm
EOF
tar -czf "$archive" -C "$prefix" include lib share
