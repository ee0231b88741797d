# shellcheck shell=bash disable=SC2154
# Times the sparse linear layer at 10^6 and 10^7 features, with equally many entries. Needs 2 GB.
(($# == 0)) || die "usage: tools/bench sparse"
configure -DATG_BENCHMARKS=ON
build bench_sparse
OMP_NUM_THREADS=1 "$build_dir/bin/bench_sparse"
