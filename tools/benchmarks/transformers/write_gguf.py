"""Usage: write_gguf.py SAFETENSORS GGUF. Writes SmolLM2-135M in llama.cpp's Q8_0 format."""

import sys

import gguf
import ml_dtypes  # noqa: F401 - teaches NumPy bfloat16
import numpy as np
from safetensors.numpy import load_file

LAYERS, HEAD_SIZE = 30, 64
Q8_0 = gguf.GGMLQuantizationType.Q8_0


def main(source: str, target: str) -> None:
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_block_count(LAYERS)
    writer.add_context_length(8192)
    writer.add_embedding_length(576)
    writer.add_feed_forward_length(1536)
    writer.add_head_count(9)
    writer.add_head_count_kv(3)
    writer.add_layer_norm_rms_eps(1e-5)
    writer.add_rope_freq_base(1e5)
    writer.add_vocab_size(49152)
    # The benchmark gives it tokens.
    writer.add_tokenizer_model("none")

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, LAYERS)
    for name, stored in load_file(source).items():
        values = stored.astype(np.float32)
        if "q_proj" in name or "k_proj" in name:
            # llama.cpp rotates neighbouring features, not the two halves of a head.
            halves = values.reshape(-1, 2, HEAD_SIZE // 2, values.shape[1])
            values = halves.swapaxes(1, 2).reshape(values.shape)
        known_as = names.get_name(name, try_suffixes=[".weight"])
        assert known_as is not None
        if values.ndim == 1:
            writer.add_tensor(known_as, values)
        else:
            writer.add_tensor(known_as, gguf.quantize(values, Q8_0), raw_dtype=Q8_0)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


main(*sys.argv[1:])
