# shellcheck shell=bash disable=SC2154
need_packages binutils python3
