#!/usr/bin/env bash
# Builds the library and the core tests with AddressSanitizer and UBSan, and runs them.
# shellcheck source=tools/scripts/common.sh
source "$(dirname "$0")/../../tools/scripts/common.sh"

folder=$ATG_TEST_BUILD/sanitized
# Unoptimised, since instrumenting 2,000 operators at -O2 takes several times as long.
configure_in "$folder" "$ATG_TEST_TORCH" -DCMAKE_BUILD_TYPE=None -DBUILD_TESTING=ON \
  -DATG_SANITIZE=address,undefined -DCMAKE_GTEST_DISCOVER_TESTS_DISCOVERY_MODE=PRE_TEST
build_in "$folder" core_test

# The out-of-memory test needs a failed allocation to return. GCC 12's sanitizers fail to start
# under the wider address randomisation of recent kernels.
ASAN_OPTIONS=allocator_may_return_null=1 setarch -R "$folder/bin/core_test" --gtest_brief=1
