# shellcheck shell=bash
# Sourced by every script. docs/building.md lists the ATG_* variables that change what they do.
set -euo pipefail
shopt -s inherit_errexit

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=$(realpath -m "${ATG_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/libatg}")
build_dir=$(realpath -m "${ATG_BUILD_DIR:-$root/build}")
jobs=${ATG_JOBS:-$(nproc)}
mkdir -p "$cache"

say() { printf 'libatg: %s\n' "$*" >&2; }

die() {
  say "$@"
  exit 1
}

# once MARKER COMMAND...: runs the command unless it has run to its end before.
once() {
  local marker=$1
  shift
  [[ -e $marker ]] || { "$@" >&2 && touch "$marker"; }
}

# shellcheck source=tools/scripts/packages.sh
source "$root/tools/scripts/packages.sh"
# shellcheck source=tools/scripts/libtorch.sh
source "$root/tools/scripts/libtorch.sh"
# shellcheck source=tools/scripts/assets.sh
source "$root/tools/scripts/assets.sh"
# shellcheck source=tools/scripts/cmake.sh
source "$root/tools/scripts/cmake.sh"
# shellcheck source=tools/scripts/rust.sh
source "$root/tools/scripts/rust.sh"
# shellcheck source=tools/scripts/packaging.sh
source "$root/tools/scripts/packaging.sh"
