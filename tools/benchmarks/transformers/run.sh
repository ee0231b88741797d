# shellcheck shell=bash disable=SC2154
# Usage: tools/bench transformers [--work NAME...] [--threads N...] [--seconds S] [--llama LIBRARY]

# need_model_file FILE SHA256 REPOSITORY PATH. Both models are under Apache-2.0.
need_model_file() {
  [[ ! -e $assets/$1 ]] || return 0
  say "fetching $4 of $3"
  fetch "$assets/$1" "$2" "https://huggingface.co/$3/resolve/main/$4"
}

mkdir -p "$assets"
minilm=sentence-transformers/all-MiniLM-L6-v2 smollm2=HuggingFaceTB/SmolLM2-135M-Instruct
need_model_file minilm.safetensors \
  53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db $minilm model.safetensors
need_model_file minilm-tokenizer.json \
  be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037 $minilm tokenizer.json
need_model_file minilm-model.onnx \
  759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e \
  Xenova/all-MiniLM-L6-v2 onnx/model.onnx
need_model_file minilm-model_quantized.onnx \
  afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1 \
  Xenova/all-MiniLM-L6-v2 onnx/model_quantized.onnx
need_model_file smollm2.safetensors \
  5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c $smollm2 model.safetensors
need_model_file smollm2-tokenizer.json \
  9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c $smollm2 tokenizer.json

python=$(tools_python)
need_python_packages "$python" numpy safetensors ml_dtypes tokenizers==0.23.3 gguf==0.19.0 \
  onnxruntime==1.32.0
llama=$cache/llama.cpp
once "$llama/.complete" conda_env create "$llama" 'llama.cpp=9222=cpu*'
once "$assets/smollm2-q8_0.complete" "$python" "$benchmark/write_gguf.py" \
  "$assets/smollm2.safetensors" "$assets/smollm2-q8_0.gguf"

configure -DATG_BENCHMARKS=ON
build bench_transformers_worker
"$python" "$benchmark/compare.py" --worker "$build_dir/bin/bench_transformers_worker" \
  --assets "$assets" --llama "$llama/lib/libllama.so" "$@"
