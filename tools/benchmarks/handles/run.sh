# shellcheck shell=bash disable=SC2154
configure -DATG_BENCHMARKS=ON
build bench_handles
for count in 1000000 10000000; do "$build_dir/bin/bench_handles" "$count"; done
