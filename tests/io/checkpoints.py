"""What the tests of checkpoints share."""

import io
import json
import struct
import zipfile

import torch

from support.binding import call, to_torch

FORMATS = ("zip", "legacy")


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


def load_handles(path, device=None):
    tensors = call("atg_checkpoint_load", path, device)
    return {
        call("atg_tensor_list_name", tensors, i).decode(): call("atg_tensor_list_get", tensors, i)
        for i in range(call("atg_tensor_list_size", tensors))
    }


def load(path):
    return {name: to_torch(handle) for name, handle in load_handles(path).items()}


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
