"""The .npy and .npz files that NumPy writes."""

import io
import struct
import zipfile

import numpy as np
import pytest
from checkpoints import (
    as_tensor,
    assert_refused,
    assert_same,
    cases,
    load,
    load_list,
    numpy_bytes,
    take_warnings,
    tensors_of,
)

from support.binding import AtgError

CUBE = np.arange(24).reshape(2, 3, 4)
CODES = "b1 i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8 c8 c16"
ARRAYS = {
    f"{order}{code} {layout}": (CUBE * (1 + 2j if code[0] == "c" else 1)).astype(
        order + code, layout
    )
    for code in CODES.split()
    for order in "<>"
    for layout in "CF"
} | {"scalar": np.array(2.5), "empty": np.empty((0, 3)), "a.b/层": CUBE[:, ::-1]}
TENSORS = {name: as_tensor(array) for name, array in ARRAYS.items()}
GOOD = numpy_bytes(np.save, CUBE)


def npy(header, data=b""):
    return b"\x93NUMPY\x01\x00" + struct.pack("<H", len(header)) + header.encode() + data


def of_shape(shape):
    return f"{{'descr': '|u1', 'fortran_order': False, 'shape': {shape}}}"


def npz(members, compression=zipfile.ZIP_STORED, claimed=None):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
        if claimed:
            archive.infolist()[0].file_size = claimed
    return buffer.getvalue()


def claiming(count, data):
    header = npy(of_shape((count,)))
    return npz({"x.npy": header + data}, zipfile.ZIP_DEFLATED, len(header) + count)


@pytest.mark.parametrize("version", [(1, 0), (2, 0), (3, 0)])
def test_npy(file_of, version):
    for name, array in ARRAYS.items():
        data = numpy_bytes(np.lib.format.write_array, array, version)
        assert_same(load(file_of(data)), {"": TENSORS[name]})


@pytest.mark.parametrize("write", [np.savez, np.savez_compressed])
def test_npz(file_of, write):
    assert_same(load(file_of(numpy_bytes(write, **ARRAYS))), TENSORS)
    assert list(load(file_of(numpy_bytes(write, CUBE, CUBE)))) == ["arr_0", "arr_1"]
    assert load(file_of(numpy_bytes(write))) == {}
    assert take_warnings() == []


def test_a_compressed_array_of_many_blocks(file_of):
    array = np.random.default_rng(0).integers(0, 9, 300_001)
    loaded = load(file_of(numpy_bytes(np.savez_compressed, x=array)))
    assert np.array_equal(loaded["x"], array)


def test_written_to_a_pipe_or_zipped_on_macos(file_of):
    class Pipe(io.BytesIO):
        def seek(self, *_):
            raise OSError

    pipe = Pipe()
    np.savez_compressed(pipe, x=CUBE)
    assert_same(load(file_of(pipe.getvalue())), {"x": as_tensor(CUBE)})
    members = {"w/": b"", "w/x.npy": GOOD, "__MACOSX/w/._x.npy": b"\0\5\26\7"}
    assert_same(load(file_of(npz(members))), {"w/x": as_tensor(CUBE)})


@pytest.mark.parametrize(
    "header",
    [
        "{'descr': '|u1', 'fortran_order': False, 'shape': (2L,), }",
        '{"shape":(2,),"fortran_order":False,"descr":"<u1"}\n',
    ],
)
def test_headers_of_other_writers(file_of, header):
    assert load(file_of(npy(header, b"\1\2")))[""].tolist() == [1, 2]


def test_members_that_no_tensor_can_hold(file_of):
    others = {"names": np.array(["a"]), "config": {"a": 1}, "table": np.zeros(1, "i4,f4")}
    path = file_of(numpy_bytes(np.savez, x=CUBE, **others))
    assert_same(load(path), {"x": as_tensor(CUBE)})
    (warning,) = take_warnings()
    assert all(f'"{name}"' in warning for name in others)
    assert list(tensors_of(load_list(path, ["x"]))) == ["x"]
    with pytest.raises(AtgError, match='"config" is a NumPy array of pickled Python objects'):
        load_list(path, ["config"])


@cases(
    [
        (numpy_bytes(np.save, np.array(["a"])), 'dtype "<U1"'),
        (numpy_bytes(np.save, {"a": 1}), "pickled Python objects"),
        (numpy_bytes(np.savez, t=np.zeros(1, "i4,f4")), '"t" is a structured'),
        (b"\x93NUMPY\x04\x00" + GOOD[8:], "format version 4"),
        (npy("{'descr': '|u1'}"), "lacks descr, fortran_order or shape"),
        (npy(of_shape((-1,))), "header is invalid"),
        (npy(of_shape((2**62, 4))), "overflows"),
        (npy(of_shape((1,) * 65), b"a"), "64 axes"),
        (npy(of_shape((2**40,))), "needs 1099511627776 bytes, and has 0"),
        (npz({"x.npy": b"not an array"}), 'member "x.npy": it is not a NumPy array'),
        (npz({"x.npy": GOOD}).replace(b"\x17\0\0\0\0\0\0\0", bytes(8)), "checksum"),
        (npz({"x.npy": GOOD}, zipfile.ZIP_BZIP2), "method 12"),
        (claiming(2**40, bytes(1000)), "claims 109951162"),
        (claiming(2**28, np.random.default_rng(0).bytes(2**19)), "shorter than it claims"),
    ]
)
def test_refusals(file_of, bad, cause):
    assert_refused(file_of(bad), cause)
