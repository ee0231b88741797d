"""ONNX Runtime with its default, full graph optimisation."""

import onnxruntime
from safetensors.numpy import load_file
from worker import Run, serve

PROVIDERS = {"cpu": "CPUExecutionProvider"}


def load(model: str, images: str, threads: int, device: str) -> Run:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(model, options, providers=[PROVIDERS[device]])
    inputs = load_file(images)
    return lambda: session.run(None, inputs)[0]


serve(onnxruntime.__version__, load)
