# shellcheck shell=bash disable=SC2154
# shellcheck source=tools/scripts/digits.sh
source "$root/tools/scripts/digits.sh"
need_digits
need_packages ghc cabal-install pkg-config rsync
need_python_packages "$python" pillow
