"""A file that cannot be loaded gets an error that names the cause, and runs no code."""

import gzip
import io
import os
import pickle
import random
import struct
import tarfile

import numpy as np
import pytest
import safetensors.torch
import torch
from checkpoints import (
    FORMATS,
    Call,
    assert_refused,
    cases,
    load,
    load_handles,
    numpy_bytes,
    plain_values,
    records,
    safetensors_bytes,
    take_warnings,
    torch_bytes,
    view_of,
    zip_bytes,
)

from support.binding import AtgError, C

X = torch.arange(6.0)
RECORDS = records(torch_bytes({"x": X}))
LFS_POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"
GOOD_FILES = {
    "zip": torch_bytes({"x": X, "y": [X[2:]]}),
    "legacy": torch_bytes({"x": X, "y": [X[2:]]}, "legacy"),
    "safetensors": safetensors.torch.save({"x": X}),
    "npy": numpy_bytes(np.save, X.numpy()),
    "npz": numpy_bytes(np.savez, x=X.numpy()),
    "compressed npz": numpy_bytes(np.savez_compressed, x=X.numpy()),
}


def nested(depth, width=1, leaf=X):
    for _ in range(depth):
        leaf = [leaf] * width
    return leaf


def tar_bytes():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        archive.addfile(tarfile.TarInfo("model.bin"))
    return buffer.getvalue()


def with_pickle(data):
    return zip_bytes(RECORDS | {"data.pkl": data})


def entry(**changes):
    return {"dtype": "U8", "shape": [2], "data_offsets": [0, 2]} | changes


@cases(
    [
        (b"", "is empty"),
        (LFS_POINTER.encode(), "Git LFS pointer"),
        (LFS_POINTER.replace("\n", "\r\n").encode("utf-8-sig"), "Git LFS"),
        (LFS_POINTER.encode("utf-16"), "UTF-16"),
        (b"\n\n<!DOCTYPE html><title>404</title>", "HTML"),
        (b'{"error": "Unauthorized"}', "JSON text"),
        (b"Entry not found\n", 'text: "Entry not found"'),
        (bytes(4096), "starts with zeros"),
        (gzip.compress(GOOD_FILES["zip"]), "gzip"),
        (tar_bytes(), "tar archive"),
        (pickle.dumps({"a": [1, 2, 3]}), "pickle that torch.save did not write"),
        (zip_bytes({"readme": b"hello"}), "PyTorch did not write it"),
        (b"\x01\x02\xfe\x00" * 8, "neither safetensors nor"),
    ]
)
def test_other_kinds_of_file(file_of, bad, cause):
    assert_refused(file_of(bad), cause)


def test_what_is_not_a_file(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name, cause in [("", "is a directory"), ("pipe", "not a regular"), ("none", "No such")]:
        with pytest.raises(AtgError, match=cause) as raised:
            load(tmp_path / name)
        assert raised.value.code == C.ATG_ERR_IO


@pytest.mark.parametrize("form", GOOD_FILES)
def test_truncated_at_every_length(file_of, form):
    for length in range(1, len(GOOD_FILES[form])):
        assert_refused(file_of(GOOD_FILES[form][:length]), "truncated")


@pytest.mark.parametrize("form", GOOD_FILES)
def test_damage_anywhere_loads_or_is_a_bad_file(file_of, form):
    rng, codes = random.Random(0), set()
    for position in range(len(GOOD_FILES[form])):
        data = bytearray(GOOD_FILES[form])
        data[position] ^= rng.randrange(1, 256)
        try:
            load_handles(file_of(data))
        except AtgError as error:
            codes.add(error.code)
    assert codes == {C.ATG_ERR_BAD_FILE}


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("protocol", [2, 5])
def test_no_code_runs(file_of, tmp_path, form, protocol):
    trap = Call(os.mkdir, str(tmp_path / "ran"))
    assert list(load(file_of(torch_bytes({"x": X, "y": trap}, form, protocol)))) == ["x"]
    assert '"posix.mkdir"' in take_warnings()[0]
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("form", FORMATS)
@cases(
    [
        ({"x": Call(torch.Tensor, 5)}, 'tensor "x" is a "torch.Tensor", whose values only'),
        (nested(101), "limit of 100"),
        (nested(60, 2, leaf=1), "limit of 10000000 items"),
        (nested(60, 2), "names are over the limit"),
        (view_of(X, 1, (6,), (1,)), "needs 28 bytes"),
        (view_of(X, 0, (2, 3), (4, 1)), "which has 24"),
        (view_of(X, 5, (2,), (-1,)), "negative stride"),
        (view_of(X, 0, (2, 3), (1,)), "2 axes and 1 strides"),
        (view_of(X, 0, (2**62, 4), (0, 0)), "overflows"),
        (view_of(X, 0, (1,) * 65, (1,) * 65), "64 axes"),
        (
            Call(
                torch._utils._rebuild_sparse_tensor,
                torch.sparse_coo,
                (torch.tensor([[9]]), X[:1], (3,), False),
            ),
            "sparse tensor is inconsistent",
        ),
    ]
)
def test_what_torch_save_should_not_hold(file_of, form, bad, cause):
    assert_refused(file_of(torch_bytes(bad, form)), cause)


def test_too_many_plain_values_cost_no_tensor(file_of):
    path = file_of(torch_bytes({"x": X, "log": [["a" * 1_000_000]] * 101}))
    assert list(load(path)) == ["x"]
    with pytest.raises(AtgError, match="plain values are over the limit"):
        plain_values(path)


def test_nesting_up_to_the_limit(file_of):
    assert list(load(file_of(torch_bytes(nested(100))))) == [".".join("0" * 100)]


@cases(
    [
        (zip_bytes(RECORDS | {"data/0": bytes(20)}), "has 20 bytes, but the pickle says 24"),
        (zip_bytes({k: v for k, v in RECORDS.items() if k != "data/0"}), 'record "data/0"'),
        (zip_bytes({"version": b"3"}), "no data.pkl"),
        (zip_bytes(RECORDS | {"byteorder": b"middle"}), 'byte order is "middle"'),
        (torch_bytes(X, protocol=1), "protocol is not one of 2 to 5"),
        (with_pickle(b"\x80\x06N."), "protocol is 6"),
        (with_pickle(b"\x80\x02R."), "lacks its operands"),
        (with_pickle(b"\x80\x02h\x01."), "missing object"),
        (with_pickle(b"\x80\x02Nr\xff\xff\xff\x7f."), "skips to object"),
        (with_pickle(b"\x80\x04\x8d" + b"\xff" * 8), "limit of 100000000 bytes"),
        (with_pickle(b"\x80\x02" + b"(1" * 5_000_001), "limit of 10000000 instructions"),
        (
            GOOD_FILES["legacy"][:-32] + struct.pack("<q", 5) + bytes(24),
            "not the one in the pickle",
        ),
    ]
)
def test_inconsistent_torch_save(file_of, bad, cause):
    assert_refused(file_of(bad), cause)


@cases(
    [
        ({"x": entry(dtype="F128")}, 'unsupported dtype "F128"'),
        ({"x": entry(shape=[3])}, "do not fit U8"),
        ({"x": entry(shape=[2**62, 4])}, "do not fit"),
        ({"x": entry(shape=[-2])}, "invalid shape"),
        ({"x": entry(dtype="F4", shape=[4, 1])}, "even size"),
        ({"x": entry(data_offsets=[1, 3])}, "starts at 1"),
        ({"x": entry(), "y": entry()}, '"y" starts at 0'),
        ({"x": entry(shape=[1], data_offsets=[0, 1])}, "1 bytes after its last"),
        ({"x": entry(data_offsets=[0])}, "two data_offsets"),
        ({"x": {"dtype": "U8"}}, "has no shape"),
        ({"x": 1}, "not a JSON object"),
        ({"a\0": entry()}, "NUL"),
        ({"__metadata__": nested(40, leaf=0)}, "limit of 32"),
        (b'{"x": ', "not valid JSON"),
        (b'{"x":%b,"x":%b}' % (2 * (b'{"dtype":"U8","shape":[0],"data_offsets":[0,0]}',)), "two t"),
    ]
)
def test_inconsistent_safetensors(file_of, bad, cause):
    assert_refused(file_of(safetensors_bytes(bad, b"ab")), cause)


def test_safetensors_header_over_the_limit(file_of):
    assert_refused(file_of(struct.pack("<Q", 100_000_001) + b"{}"), "limit of 100000000 bytes")
