"""Saved files are read by the safetensors package, and replace the old file with care."""

import json
import os
import stat
import struct

import pytest
import safetensors.torch
import torch
from checkpoints import assert_same, load, sample

from support.binding import AtgError, C, call

X = torch.arange(6.0).view(2, 3)
DTYPE_NAMES = """bool uint8 int8 uint16 int16 uint32 int32 uint64 int64 float16 bfloat16 float32
    float64 complex64 float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz float8_e8m0fnu
    float4_e2m1fn_x2"""


def save(tensors, path):
    named = call("atg_tensor_list_new", list(tensors.values()), list(tensors))
    call("atg_checkpoint_save", named, path)


def read_in_python(path, names):
    loaded = safetensors.torch.load_file(path)
    assert set(loaded) == set(names)
    return {name: loaded[name] for name in names}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saved"


@pytest.mark.parametrize("name", DTYPE_NAMES.split())
def test_each_dtype_in_both_directions(path, name):
    tensors = {"x": sample(getattr(torch, name))}
    save(tensors, path)
    assert_same(read_in_python(path, tensors), tensors)
    safetensors.torch.save_file(tensors, path.with_suffix(".python"))
    assert_same(load(path.with_suffix(".python")), tensors)


def test_views_are_saved_as_their_values_aligned_and_in_order(path):
    tensors = {
        "odd": torch.tensor([True, False, True]),
        'quote" \\ \n 层': X.T,
        "expanded": X[0, 1].expand(3),
        "empty": X[:0],
        "scalar": torch.tensor(2.5, dtype=torch.float64),
        "conjugate": torch.tensor([1 + 2j]).conj(),
    }
    save(tensors, path)
    assert_same(read_in_python(path, tensors), tensors)
    assert_same(load(path), tensors)
    data = path.read_bytes()
    (length,) = struct.unpack_from("<Q", data)
    header = json.loads(data[8 : 8 + length])
    assert header["__metadata__"] == {"format": "pt"}
    for name, tensor in tensors.items():
        assert (8 + length + header[name]["data_offsets"][0]) % tensor.itemsize == 0


def test_sparse_and_trainable_tensors(path):
    sparse, trainable = call("atg_to_sparse", X), call("atg_requires_grad_", X.clone(), True)
    save({"sparse": sparse, "trainable": trainable}, path)
    assert_same(load(path), {"sparse": X, "trainable": X})


def test_unnamed_tensors_and_none_at_all(path):
    call("atg_checkpoint_save", call("atg_unbind", X), path)
    assert_same(read_in_python(path, ["0", "1"]), {"0": X[0], "1": X[1]})
    save({}, path)
    assert read_in_python(path, []) == load(path) == {}


@pytest.mark.parametrize(
    ("tensors", "code", "cause"),
    [
        ({"x": X.to(torch.complex128)}, C.ATG_ERR_UNSUPPORTED, '"x" is complex128'),
        ({"__metadata__": X}, C.ATG_ERR_INVALID_ARGUMENT, "reserves the name __metadata__"),
        ({b"\xff": X}, C.ATG_ERR_INVALID_ARGUMENT, "index 0 is not UTF-8"),
        ({"": X, "0": X}, C.ATG_ERR_INVALID_ARGUMENT, "unnamed tensor at index 0"),
    ],
)
def test_refusal_keeps_the_old_file(path, tensors, code, cause):
    path.write_bytes(b"old")
    with pytest.raises(AtgError, match=cause) as raised:
        save(tensors, path)
    assert raised.value.code == code
    assert [each.read_bytes() for each in path.parent.iterdir()] == [b"old"]


def test_links_and_permissions_stay(path):
    path.write_bytes(b"old")
    path.chmod(0o660)
    link = path.with_name("link")
    link.symlink_to(path.name)
    save({"x": X}, link)
    assert link.is_symlink()
    assert stat.S_IMODE(path.stat().st_mode) == 0o660
    assert_same(load(path), {"x": X})


def test_relative_path_with_the_longest_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save({"x": X}, "n" * 255)
    assert_same(load(tmp_path / ("n" * 255)), {"x": X})


def test_only_a_regular_file_is_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name, cause in [("", "is a directory"), ("pipe", "not a regular"), ("no/x", "No such")]:
        with pytest.raises(AtgError, match=cause) as raised:
            save({"x": X}, tmp_path / name)
        assert raised.value.code == C.ATG_ERR_IO
    assert [each.is_fifo() for each in tmp_path.iterdir()] == [True]
