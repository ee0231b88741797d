"""What the tests of models share."""

import subprocess

import safetensors.torch
import torch
from values import from_value, invoke

from support.binding import call
from support.paths import BIN


def run_method(module, name, /, *args, **kwargs):
    return from_value(invoke(call("atg_module_method", module, name), *args, **kwargs))


def run_without_python(kind, path, inputs):
    """The program's output and the tensors that forward gave."""
    inputs_path, outputs_path = path.with_name("inputs"), path.with_name("outputs")
    torch.save(inputs, inputs_path)
    command = [BIN / "run_module", kind, path, inputs_path, outputs_path]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (run.returncode, run.stderr) == (0, "")
    outputs = safetensors.torch.load_file(outputs_path)
    return run.stdout, [outputs[str(i)] for i in range(len(outputs))]
