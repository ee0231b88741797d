#!/usr/bin/env bash
# Usage: tests/abi/build_against.sh torch-2.10.0|torch-wheel
# Builds the library against another LibTorch, in the build folder's subfolder of that name.
# shellcheck source=tools/scripts/common.sh
source "$(dirname "$0")/../../tools/scripts/common.sh"
# shellcheck source=tests/abi/versions.sh
source "$root/tests/abi/versions.sh"

libtorch=$(other_libtorch "${1:-}")
configure_in "$build_dir/$1" "$libtorch" -DATG_WERROR=ON
build_in "$build_dir/$1" atg
