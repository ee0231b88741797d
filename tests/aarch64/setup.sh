# shellcheck shell=bash disable=SC2154
need_packages g++-aarch64-linux-gnu qemu-user googletest
need_python_packages "$python" pillow
