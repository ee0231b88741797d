# shellcheck shell=bash disable=SC2154
need_crates
need_packages pkg-config
need_python_packages "$python" pillow
