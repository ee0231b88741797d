# shellcheck shell=bash disable=SC2154
# Unpacks release 1.0 from git history.

unpack_release() {
  git -C "$root" cat-file -e "$1" 2>/dev/null ||
    die "the release tests need commit $1; in a shallow clone, run git fetch --unshallow"
  mkdir -p "$2"
  git -C "$root" archive "$1" | tar -x -C "$2"
}

need_packages git libstb-dev libexif-dev
once "$build_dir/release/1.0/.complete" \
  unpack_release 7de5fc9a58071a941e2c5dc1a9919719453cd18e "$build_dir/release/1.0"
set_up training haskell julia rust
