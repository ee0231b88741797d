# shellcheck shell=bash
need_packages clang-14 libclang-rt-14-dev
# shellcheck disable=SC2154
need_python_packages "$python" pytorch-lightning omegaconf transformers
