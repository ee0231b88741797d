# shellcheck shell=bash disable=SC2154
need_python_packages "$python" pillow
need_packages clang time
