"""Saved files are read by each format's own library, and replace the old file with care."""

import io
import json
import os
import stat
import struct
import zipfile

import numpy as np
import pytest
import safetensors.torch
import torch
from checkpoints import (
    SAVE_FORMATS,
    assert_same,
    handles_of,
    list_of,
    load,
    load_list,
    metadata_of,
    sample,
    saved_bytes,
    tensors_of,
    torch_bytes,
)

from support.binding import AtgError, C, call

X = torch.arange(6.0).view(2, 3)
DTYPE_NAMES = """bool uint8 int8 uint16 int16 uint32 int32 uint64 int64 float16 bfloat16 float32
    float64 complex64 float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz float8_e8m0fnu
    float4_e2m1fn_x2"""


each_saved_format = pytest.mark.parametrize("form", SAVE_FORMATS)


def read_with_its_library(data, form):
    file = io.BytesIO(data)
    if form == "pt":
        return torch.load(file, weights_only=True)
    if form == "npz":
        return {name: torch.from_numpy(array) for name, array in np.load(file).items()}
    if form == "ot":
        # As tch does.
        parameters = torch.jit.load(file).named_parameters(remove_duplicate=False)
        return {name.replace("|", "."): tensor for name, tensor in parameters}
    loaded = safetensors.torch.load(data)
    (length,) = struct.unpack_from("<Q", data)
    return {name: loaded[name] for name in json.loads(data[8 : 8 + length]) if name in loaded}


def assert_saves(tensors, form, expected=None):
    data = saved_bytes(tensors, form)
    assert_same(read_with_its_library(data, form), expected or tensors)
    assert_same(tensors_of(load_list(data)), expected or tensors)


def save(tensors, path):
    call("atg_checkpoint_save", list_of(tensors), path)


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


def test_a_link_to_a_file_that_does_not_exist_yet_stays(tmp_path):
    (tmp_path / "runs").mkdir()
    (tmp_path / "runs" / "best").symlink_to("epoch 3")
    (tmp_path / "latest").symlink_to("runs/best")
    save({"x": X}, tmp_path / "latest")
    assert (tmp_path / "latest").is_symlink()
    assert (tmp_path / "runs" / "best").is_symlink()
    assert_same(load(tmp_path / "runs" / "epoch 3"), {"x": X})


def test_a_loop_of_links_is_refused(path):
    path.symlink_to(path.name)
    with pytest.raises(AtgError, match="levels of symbolic links"):
        save({"x": X}, path)
    assert path.is_symlink()


def test_the_first_call_writes_safetensors_whatever_the_name(tmp_path):
    save({"x": X}, tmp_path / "x.pt")
    assert_same(safetensors.torch.load_file(tmp_path / "x.pt"), {"x": X})


@each_saved_format
def test_a_file_has_the_bytes_that_memory_gets(path, form):
    call("atg_checkpoint_save_file", list_of({"x": X}), path, SAVE_FORMATS[form])
    assert path.read_bytes() == saved_bytes({"x": X}, form)
    assert form == "safetensors" or zipfile.ZipFile(path).testzip() is None


@each_saved_format
def test_views_and_odd_names(form):
    names = ["layer.0.weight", 'quote" \\ \n 层', "0", "class", "a/b", "x.npy", "training", "'é😀"]
    views = [X, X.T, X[1, 1:], X[0, 1].expand(3), X[:0], X[1, 2], X > 2, torch.empty(0)]
    assert_saves(dict(zip(names, views, strict=True)), form)
    assert_saves({}, form)


@each_saved_format
def test_lazy_sparse_and_trainable_tensors_keep_their_values(form):
    z = torch.tensor([1 + 2j, 3 - 4j])
    tensors = {
        "conjugate": z.conj(),
        "negative": call("atg_imag", z.conj()),
        "sparse": call("atg_to_sparse", X),
        "trainable": call("atg_requires_grad_", X.clone(), True),
    }
    expected = {"conjugate": z.conj(), "negative": -z.imag, "sparse": X, "trainable": X}
    assert_saves(tensors, form, expected)


@pytest.mark.parametrize("form", ["pt", "npz", "ot"])
def test_every_dtype_of_a_format(form):
    names = [*DTYPE_NAMES.split(), "complex128", "complex32"]
    if form == "npz":
        names = [name for name in names if hasattr(np, name)]
    assert len(names) >= 14
    assert_saves({name: sample(getattr(torch, name)) for name in names}, form)


@pytest.mark.parametrize("form", ["pt", "ot"])
def test_shared_storage_and_strides_are_kept(form):
    whole = call("atg_clone", X)
    tensors = {"whole": whole, "row": call("atg_select", whole, 0, 1), "t": call("atg_t", whole)}
    tensors["bits"] = call("atg_view_dtype", whole, torch.int32)
    loaded = read_with_its_library(saved_bytes(tensors, form), form)
    assert_same(loaded, {"whole": X, "row": X[1], "t": X.T, "bits": X.view(torch.int32)})
    assert loaded["t"].stride() == (1, 3)
    loaded["whole"].zero_()
    assert not loaded["row"].any()
    assert not loaded["t"].any()


def test_sparse_and_quantized_tensors_stay_so_in_a_pt_file():
    scales, zero_points = torch.tensor([0.1, 0.2, 0.3]), torch.tensor([0, 1, 2])
    tensors = {
        "coo": X.to_sparse(),
        "csr": X.to_sparse_csr(),
        "bsc": X.to_sparse_bsc((2, 1)),
        "tensor": torch.quantize_per_tensor(X, 0.7, 1, torch.quint8),
        "channels": torch.quantize_per_channel(X, scales, zero_points, 1, torch.qint8),
    }
    loaded = read_with_its_library(saved_bytes(load_list(torch_bytes(tensors)), "pt"), "pt")
    torch.testing.assert_close(loaded, tensors, rtol=0, atol=0)


def test_more_arrays_than_a_plain_zip_file_counts():
    data = saved_bytes(call("atg_unbind", torch.arange(66_000)), "npz")
    assert np.load(io.BytesIO(data))["65999"] == 65_999
    assert_same(tensors_of(load_list(data, ["65999"])), {"65999": torch.tensor(65_999)})


@pytest.mark.parametrize(
    ("form", "tensors", "cause"),
    [
        (SAVE_FORMATS["npz"], {"x": X.bfloat16()}, '"x" is bfloat16, which NumPy cannot hold'),
        (SAVE_FORMATS["npz"], {"x" * 70_000: X}, "too long"),
        (SAVE_FORMATS["ot"], {"a|b": X}, "has a bar"),
        (99, {"x": X}, "format is 99"),
    ],
    ids=["dtype", "long name", "bar", "format"],
)
def test_what_a_format_cannot_hold_keeps_the_old_file(path, form, tensors, cause):
    path.write_bytes(b"old")
    with pytest.raises(AtgError, match=cause):
        call("atg_checkpoint_save_file", list_of(tensors), path, form)
    assert [each.read_bytes() for each in path.parent.iterdir()] == [b"old"]


@each_saved_format
def test_metadata_survives_a_load_and_a_save(path, form):
    metadata = {"format": "np", "config": '{"a": "é\n"}', "": ""}
    loaded = load_list(safetensors.torch.save({"x": X}, metadata))
    assert metadata_of(loaded) == metadata
    data = saved_bytes(loaded, form)
    assert_same(read_with_its_library(data, form), {"x": X})
    call("atg_checkpoint_save", load_list(data), path)
    assert safetensors.safe_open(path, "pt").metadata() == metadata


def test_metadata_can_be_set(path):
    plain = list_of({"x": X})
    noted = call("atg_tensor_list_with_metadata", plain, ["epoch", "note"], ["3", "层"])
    assert (metadata_of(plain), list(handles_of(noted))) == ({}, ["x"])
    call("atg_checkpoint_save", noted, path)
    expected = {"epoch": "3", "note": "层", "format": "pt"}
    assert safetensors.safe_open(path, "pt").metadata() == expected
    for keys, cause in [(["a", "a"], '"a" twice'), (["a", b"\xff"], "not UTF-8")]:
        with pytest.raises(AtgError, match=cause):
            call("atg_tensor_list_with_metadata", plain, keys, ["1", "2"])
