# shellcheck shell=bash disable=SC2154
need_packages llvm
need_python_packages "$(tools_python)" ziglang==0.17.1
