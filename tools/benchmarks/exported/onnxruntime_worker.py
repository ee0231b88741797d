"""ONNX Runtime with its default, full graph optimisation."""

import onnxruntime
from safetensors.numpy import load_file
from worker import Run, serve


def load(model: str, case: str, threads: int, _: str) -> Run:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    tensors = load_file(case)
    inputs = {each.name: tensors[f"input.{i}"] for i, each in enumerate(session.get_inputs())}
    return lambda: session.run(None, inputs)[0]


serve(onnxruntime.__version__, load)
