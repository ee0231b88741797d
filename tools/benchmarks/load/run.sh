# shellcheck shell=bash disable=SC2154
python=$(torch_python)
need_python_packages "$python" numpy safetensors
configure -DATG_BENCHMARKS=ON
build bench_load
"$python" "$benchmark/load.py" "$build_dir/bin/bench_load"
