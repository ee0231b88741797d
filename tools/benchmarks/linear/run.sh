# shellcheck shell=bash disable=SC2154
# Usage: tools/bench linear [THREADS...]
# Prepared layers' memory, and the speed of the transformer kernels against ATen's operators.
configure -DATG_BENCHMARKS=ON
build bench_linear
(($# > 0)) || set -- 1 2
"$build_dir/bin/bench_linear" "$@"
