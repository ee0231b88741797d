# shellcheck shell=bash disable=SC2154
# Published models, exported once and kept beside the demo's assets.

exports=$assets/exported

# need_exports [--onnx] NAME...: tools/benchmarks/exported/models.py has the names.
need_exports() {
  local python name wanted=model.pt2 packages=(safetensors transformers==5.27.1)
  if [[ $1 == --onnx ]]; then
    wanted=model.onnx
    packages+=(onnxscript==0.7.2)
  fi
  for name; do
    [[ $name != --onnx && ! -e $exports/$name/$wanted ]] || continue
    need_demo_assets
    python=$(torch_python)
    need_python_packages "$python" "${packages[@]}"
    say "fetching and exporting models into $exports: ${*#--onnx}"
    "$python" "$root/tools/benchmarks/exported/models.py" --assets "$assets" --into "$exports" "$@" >&2
    return
  done
}
