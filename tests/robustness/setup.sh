# shellcheck shell=bash disable=SC2154
need_packages libffi-dev
need_python_packages "$python" expecttest
