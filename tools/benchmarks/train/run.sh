# shellcheck shell=bash disable=SC2154
# Times a training step of a VGG-like network against PyTorch eager. Options: --threads, --rounds.
python=$(torch_python)
configure -DATG_BENCHMARKS=ON
build bench_train
"$python" -B "$benchmark/compare.py" "$build_dir/bin/bench_train" "$@"
