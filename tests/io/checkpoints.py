"""What the tests of checkpoints share."""

import ctypes
import io
import json
import struct
import zipfile

import pytest
import torch

from interop.values import from_value
from support.binding import TYPES, AtgError, C, call, to_bytes, to_torch

FORMATS = ("zip", "legacy")
SAVE_FORMATS = {
    name: getattr(C, f"ATG_CHECKPOINT_FORMAT_{name.upper()}")
    for name in ("safetensors", "pt", "npz", "ot")
}
each_format = pytest.mark.parametrize("form", FORMATS)
each_protocol = pytest.mark.parametrize("protocol", [2, 3, 4, 5])


def torch_bytes(value, form="zip", protocol=2):
    buffer = io.BytesIO()
    torch.save(
        value, buffer, pickle_protocol=protocol, _use_new_zipfile_serialization=form == "zip"
    )
    return buffer.getvalue()


def records(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name.split("/", 1)[1]: archive.read(name) for name in archive.namelist()}


def zip_bytes(contents, compression=zipfile.ZIP_STORED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, data in contents.items():
            archive.writestr(f"archive/{name}", data)
    return buffer.getvalue()


def safetensors_bytes(header, data=b""):
    text = header if isinstance(header, bytes) else json.dumps(header).encode()
    return struct.pack("<Q", len(text)) + text + data


def handles_of(tensors):
    return {
        call("atg_tensor_list_name", tensors, i).decode(): call("atg_tensor_list_get", tensors, i)
        for i in range(call("atg_tensor_list_size", tensors))
    }


def tensors_of(tensors):
    return {name: to_torch(handle) for name, handle in handles_of(tensors).items()}


def load_handles(path, device=None):
    return handles_of(call("atg_checkpoint_load", path, device))


def load(path):
    return tensors_of(call("atg_checkpoint_load", path, None))


def load_list(source, names=None, **fields):
    """From a path, or from bytes in memory."""
    make = TYPES["atg_checkpoint_options"]
    options = make(struct_size=ctypes.sizeof(make), **fields)
    if isinstance(source, bytes):
        return call("atg_checkpoint_load_memory", source, len(source), names, options)
    return call("atg_checkpoint_load_file", source, names, options)


def plain_values(source):
    return from_value(call("atg_tensor_list_plain_values", load_list(source)))


def metadata_of(tensors):
    return from_value(call("atg_tensor_list_metadata", tensors))


def list_of(tensors):
    return call("atg_tensor_list_new", list(tensors.values()), list(tensors))


def saved_bytes(tensors, form):
    named = list_of(tensors) if isinstance(tensors, dict) else tensors
    return to_bytes(call("atg_checkpoint_save_memory", named, SAVE_FORMATS[form]))


def take_warnings():
    found = []
    while warning := call("atg_warning_poll"):
        found.append(to_torch(warning))
    return found


def assert_refused(path, cause, code=C.ATG_ERR_BAD_FILE):
    with pytest.raises(AtgError, match=cause) as raised:
        load(path)
    assert raised.value.code == code
    assert str(raised.value).startswith(f"atg_checkpoint_load: {path}")


def cases(table):
    return pytest.mark.parametrize(("bad", "cause"), table, ids=[cause for _, cause in table])


def script_bytes(module):
    buffer = io.BytesIO()
    torch.jit.save(module, buffer)
    return buffer.getvalue()


def numpy_bytes(write, *arrays, **named):
    buffer = io.BytesIO()
    write(buffer, *arrays, **named)
    return buffer.getvalue()


def raw_bytes(tensor):
    dense = tensor.detach().to_dense().resolve_conj().resolve_neg()
    if dense.numel() == 0:
        return b""
    if dense.dim() > 0:
        dense = dense.contiguous()
    flat = dense.as_strided((dense.numel(),), (1,))
    return bytes(flat.view(torch.uint8).tolist())


def assert_same(actual, expected):
    """The same names in the same order, and tensors equal bit for bit."""
    assert list(actual) == list(expected)
    for name, tensor in expected.items():
        assert (actual[name].dtype, actual[name].shape) == (tensor.dtype, tensor.shape), name
        assert raw_bytes(actual[name]) == raw_bytes(tensor), name


def sample(dtype):
    """A 2 by 4 tensor whose bytes differ."""
    if dtype == torch.bool:
        return torch.arange(8).view(2, 4) % 3 == 0
    return torch.arange(8 * dtype.itemsize, dtype=torch.uint8).view(2, -1).view(dtype)


def model():
    torch.manual_seed(0)
    return torch.nn.Sequential(torch.nn.Conv2d(1, 2, 3), torch.nn.BatchNorm2d(2))


class Call:
    """Is pickled as a call, to write what PyTorch no longer does or never would."""

    def __init__(self, function, *arguments):
        self.reduced = function, arguments

    def __reduce__(self):
        return self.reduced


def view_of(tensor, offset, shape, strides):
    storage = tensor._typed_storage()
    return Call(torch._utils._rebuild_tensor_v2, storage, offset, shape, strides, False, {})


def as_tensor(array):
    return torch.from_numpy(array.astype(array.dtype.newbyteorder("="), order="C"))
