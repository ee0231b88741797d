# shellcheck shell=bash disable=SC2154
# Usage: tools/bench resnet18 [--device cpu|cuda] [--batch N...] [--threads N...] [--seconds S]
need_example_packages
need_demo_assets
eager_python=$(torch_python)
need_python_packages "$eager_python" numpy safetensors
python=$eager_python
# ONNX Runtime takes part only on the CPU, so a GPU machine needs no network.
if [[ " $* " != *[\ =]"cuda "* ]]; then
  python=$(tools_python)
  need_python_packages "$python" numpy safetensors onnx==1.24.0 onnxruntime==1.32.0
fi
configure -DATG_EXAMPLES=ON -DATG_BENCHMARKS=ON
build bench_resnet18_worker
"$python" "$benchmark/compare.py" --torch-python "$eager_python" \
  --worker "$build_dir/bin/bench_resnet18_worker" --weights "$assets/resnet18.safetensors" "$@"
