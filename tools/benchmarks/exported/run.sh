# shellcheck shell=bash disable=SC2154
# Usage: tools/bench exported [--models NAME...] [--threads N...] [--seconds S]
# A name is one of models.py's, or the path of a folder laid out as it describes.
# shellcheck source=tools/scripts/exports.sh
source "$root/tools/scripts/exports.sh"
need_example_packages
need_exports --onnx resnet18 minilm vit whisper
python=$(tools_python)
need_python_packages "$python" numpy safetensors onnxruntime==1.32.0
configure -DATG_EXAMPLES=ON -DATG_BENCHMARKS=ON
build bench_exported_worker
"$python" "$benchmark/compare.py" --worker "$build_dir/bin/bench_exported_worker" \
  --exports "$exports" "$@"
