"""Exported and recorded modules through the C functions."""

import ctypes
import json
import zipfile

import torch

from interop.values import from_value, invoke
from support.binding import TYPES, Handle, call, raw, to_handle


def options(**fields):
    kind = TYPES["atg_module_options"]
    return kind(struct_size=ctypes.sizeof(kind), **fields)


class Module:
    def __init__(self, handle):
        self.handle = handle
        self.forward = call("atg_module_method", handle, "forward")

    def __call__(self, /, *args, **kwargs):
        return from_value(invoke(self.forward, *args, **kwargs))

    def changes(self, kind):
        """The optimiser's report, of the lines that start with `kind`."""
        text = ctypes.string_at(*call("atg_string_data", self._report())).decode()
        return [line.split(": ")[1] for line in text.splitlines() if line.startswith(kind)]

    def _report(self):
        self.report = call("atg_module_optimizations", self.handle)
        return self.report

    def tensors(self, kind):
        """Handles of the "parameters" or the "buffers", by name."""
        found = call(f"atg_module_{kind}", self.handle)
        return {
            call("atg_tensor_list_name", found, i).decode(): call("atg_tensor_list_get", found, i)
            for i in range(call("atg_tensor_list_size", found))
        }


def load(path, device=None, **fields):
    return Module(call("atg_module_load_exported", path, device, options(**fields)))


def record(function, *inputs, names=(), **fields):
    """`function` takes handles, and gives one, or a tuple or dictionary of them."""
    handles = [each if isinstance(each, Handle) else to_handle(each) for each in inputs]
    recording = call("atg_recording_begin", handles, list(names))
    try:
        results = function(*handles)
        keys = list(results) if isinstance(results, dict) else []
        outputs = [results[key] for key in keys] or results
        return Module(call("atg_recording_end", recording, outputs, keys, options(**fields)))
    finally:
        # A traceback would keep it open.
        raw.atg_release(recording)
        recording._as_parameter_ = None


class Function(torch.nn.Module):
    def __init__(self, run, **parts):
        super().__init__()
        self.run = run
        for name, part in parts.items():
            setattr(self, name, part)

    def forward(self, *inputs):
        return self.run(self, *inputs)


def export(module, path, *args, decomposed=False, dynamic_shapes=None, **kwargs):
    program = torch.export.export(module, args, kwargs, dynamic_shapes=dynamic_shapes)
    torch.export.save(program.run_decompositions() if decomposed else program, path)
    return path


def read_records(path):
    """By their names inside the top folder, with the JSON parsed."""
    with zipfile.ZipFile(path) as archive:
        records = {name.split("/", 1)[1]: archive.read(name) for name in archive.namelist()}
    return {
        name: json.loads(data) if name.endswith(".json") else data for name, data in records.items()
    }


def write_records(path, records, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, data in records.items():
            archive.writestr(f"m/{name}", data if isinstance(data, bytes) else json.dumps(data))
    return path
