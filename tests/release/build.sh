#!/usr/bin/env bash
# Usage: tests/release/build.sh as_released|rebuilt TORCH_VERSION
# Builds release 1.0's C and C++ programs: as released, with 1.0's own headers and library, or
# against an installed copy of today's.
# shellcheck source=tools/scripts/common.sh
source "$(dirname "$0")/../../tools/scripts/common.sh"

work=$ATG_TEST_BUILD/release
if [[ $1 == as_released ]]; then
  export CCACHE_BASEDIR=$work/1.0
  folder=$work/1.0/build
  root=$work/1.0 configure_in "$folder" "$ATG_TEST_TORCH" -DBUILD_TESTING=ON -DATG_WERROR=ON
  build_in "$folder" {core,training,interop,io,nn,prepared,distributed,cuda_no_gpu}_test abi_client \
    classify classify_cpp softmax_dlopen train_digits train_digits_parallel
else
  folder=$work/rebuilt
  cmake --install "$ATG_TEST_BUILD" --prefix "$work/prefix" >/dev/null
  root=$root/tests/release/rebuilt configure_in "$folder" "$work/prefix" -DRELEASE="$work/1.0" \
    -DTORCH_VERSION="$2" -DEXTENSION="$ATG_TEST_BUILD/lib/libinterop_extension.so"
  build_in "$folder" all
fi
