# shellcheck shell=bash disable=SC2154
# Times cuDNN's fused convolution and ReLU against the plain path. Needs a GPU.
(($# == 0)) || die "usage: tools/bench cudnn"
configure -DATG_BENCHMARKS=ON
build bench_cudnn
"$build_dir/bin/bench_cudnn"
