# shellcheck shell=bash disable=SC2154
need_packages ghc cabal-install pkg-config rsync
need_python_packages "$python" pillow
