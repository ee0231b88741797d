#!/usr/bin/env bash
# Usage: tests/macos/build.sh
# Builds and installs the library with Zig's C++ compiler, against PyTorch's wheel for macOS.
# shellcheck source=tools/scripts/common.sh
source "$(dirname "$0")/../../tools/scripts/common.sh"

folder=$ATG_TEST_BUILD/macos
libtorch=$(foreign_libtorch macosx_14_0_arm64)
cmake_options=()
foreign_zlib osx-arm64
zig=$("$(tools_python)" -c 'import ziglang; print(ziglang.__path__[0])')/zig
export ZIG_GLOBAL_CACHE_DIR=$cache/zig ZIG_LOCAL_CACHE_DIR=$cache/zig

# The compiler must see these headers, and none of the Linux ones beside them.
mkdir -p "$folder/json"
ln -sfn /usr/include/nlohmann "$folder/json/nlohmann"
flags="-target aarch64-macos.14.0 -O0 -g0 -fno-sanitize=undefined -isystem '$folder/json'"

# It is linked with the run path that a wheel gives it, so installing has nothing to rewrite.
configure_in "$folder" "$libtorch" -DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_SYSTEM_PROCESSOR=arm64 \
  -DCMAKE_PROJECT_INCLUDE="$root/tests/macos/run_paths.cmake" \
  -DCMAKE_C_COMPILER="$zig;cc" -DCMAKE_CXX_COMPILER="$zig;c++" -DCMAKE_BUILD_TYPE=None \
  -DCMAKE_C_COMPILER_LAUNCHER= -DCMAKE_CXX_COMPILER_LAUNCHER= \
  -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON \
  -DCMAKE_C_FLAGS="$flags" -DCMAKE_CXX_FLAGS="$flags" -DCMAKE_INSTALL_NAME_TOOL=false \
  -DCMAKE_BUILD_WITH_INSTALL_RPATH=ON -DATG_RUN_PATH=../../torch/lib \
  -DATG_GENERATOR="$ATG_TEST_BUILD/bin/atg-generate" "${cmake_options[@]}"
build_in "$folder" atg
cmake --install "$folder" --prefix "$folder/prefix" >/dev/null
