#!/usr/bin/env bash
# Usage: tests/abi/build_against.sh torch-2.10.0|torch-wheel
# Builds the library against another LibTorch, in the build folder's subfolder of that name.
# shellcheck source=tools/scripts/common.sh
source "$(dirname "$0")/../../tools/scripts/common.sh"
# shellcheck source=tests/abi/versions.sh
source "$root/tests/abi/versions.sh"

libtorch=$(other_libtorch "${1:-}")
cmake_options=(-DATG_WERROR=ON)
[[ $1 != torch-wheel ]] || wheel_toolkit "$newest_torch"
configure_in "$build_dir/$1" "$libtorch" "${cmake_options[@]}"
build_in "$build_dir/$1" atg
