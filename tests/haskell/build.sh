#!/usr/bin/env bash
# Usage: tests/haskell/build.sh BUILD_FOLDER
# Builds the Haskell package as its users get it: from its source archive, against an installed
# libatg that pkg-config finds. The programs, the tests' included, go in BUILD_FOLDER/haskell/bin.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
work=$(realpath "$1")/haskell
export CABAL_DIR=$work/cabal PKG_CONFIG_PATH=$work/prefix/lib/pkgconfig
rm -rf "$work/sdist"
mkdir -p "$CABAL_DIR" "$work/sdist" "$work/bin"
# An empty configuration names no package index, so nothing is fetched.
touch "$CABAL_DIR/config"

cmake --install "$1" --prefix "$work/prefix" >/dev/null
(cd "$here/../../wrapper/haskell" && cabal sdist --builddir "$work/sdist" -o "$work/sdist")
tar -xf "$work"/sdist/atg-*.tar.gz -C "$work/sdist"
# GHC goes by timestamps, so only the files that differ may get new ones.
rsync --recursive --checksum --delete "$work"/sdist/atg-*/ "$work/atg"
rsync --recursive --checksum --delete "$here/checks/" "$work/checks"
rsync --checksum "$here/cabal.project" "$work"

cd "$work"
cabal build --offline --jobs=1 all
find "$work/dist-newstyle" -type f -executable -name 'atg-*' -exec ln -sft bin {} +
