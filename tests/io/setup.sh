# shellcheck shell=bash
need_packages clang-14 libclang-rt-14-dev
