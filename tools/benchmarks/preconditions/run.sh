# shellcheck shell=bash disable=SC2154
configure -DATG_BENCHMARKS=ON
build bench_preconditions
"$build_dir/bin/bench_preconditions" "$@"
