"""MiniLM on ONNX Runtime, with its default, full graph optimisation."""

from typing import Any

import numpy as np
import onnxruntime
from safetensors.numpy import load_file
from worker import Run, serve


def load(model: str, inputs: str, threads: int, _work: str) -> Run:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    feeds = [
        {
            "input_ids": ids[None],
            "attention_mask": np.ones_like(ids[None]),
            "token_type_ids": np.zeros_like(ids[None]),
        }
        for _, ids in sorted(load_file(inputs).items())
    ]
    return lambda: [session.run(None, feed)[0] for feed in feeds]


def embeddings(states: list[Any]) -> Any:
    return np.concatenate([each.mean(1) for each in states])


serve(onnxruntime.__version__, load, embeddings)
