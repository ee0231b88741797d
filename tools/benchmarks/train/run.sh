# shellcheck shell=bash disable=SC2154
# Times a training step of the digits example against PyTorch eager. Options: --threads, --rounds.
# shellcheck source=tools/scripts/digits.sh
source "$root/tools/scripts/digits.sh"

need_example_packages
need_digits
python=$(torch_python)
configure -DATG_EXAMPLES=ON -DATG_BENCHMARKS=ON
build bench_train
PYTHONPATH=$root/examples/digits "$python" -B "$benchmark/compare.py" \
  "$build_dir/bin/bench_train" "$digits" "$@"
