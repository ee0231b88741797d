#!/usr/bin/env bash
# Usage: tests/sanitizers/build.sh TARGET...
# Builds the library and some tests with AddressSanitizer and UBSan.
# shellcheck source=tools/scripts/common.sh
source "$(dirname "$0")/../../tools/scripts/common.sh"

folder=$ATG_TEST_BUILD/sanitized
# Unoptimised, since instrumenting 2,000 operators at -O2 takes several times as long.
configure_in "$folder" "$ATG_TEST_TORCH" -DCMAKE_BUILD_TYPE=None -DBUILD_TESTING=ON \
  -DATG_SANITIZE=address,undefined -DCMAKE_GTEST_DISCOVER_TESTS_DISCOVERY_MODE=PRE_TEST
build_in "$folder" "$@"
