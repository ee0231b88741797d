#!/usr/bin/env bash
# Usage: tests/aarch64/build.sh
# Cross-compiles the library, some of its tests and the demo, against PyTorch's aarch64 wheel.
# shellcheck source=tools/scripts/common.sh
source "$(dirname "$0")/../../tools/scripts/common.sh"

folder=$ATG_TEST_BUILD/aarch64
libtorch=$(foreign_libtorch manylinux_2_28_aarch64)
cmake_options=(-DATG_WERROR=ON)
foreign_zlib linux-aarch64
root=$root/tests/aarch64/cross configure_in "$folder" "$libtorch" \
  -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
  -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
  -DATG_GENERATOR="$ATG_TEST_BUILD/bin/atg-generate" "${cmake_options[@]}"
# The wheel loads it.
ln -sfn "$cache/zlib-linux-aarch64/lib" "$folder/zlib"
build_in "$folder" programs
