# shellcheck shell=bash disable=SC2154,SC2034
need_packages ghc cabal-install pkg-config rsync
"$root/tests/haskell/build.sh" "$build_dir" >&2
peer_command=("$build_dir/haskell/bin/atg-relu-peer")
