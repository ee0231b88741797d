"""DLPack against NumPy and PyTorch: the same memory, freed once and not too soon."""

import ctypes
import weakref

import numpy as np
import pytest
import torch

from support.binding import DTYPES, AtgError, C, call, raw, to_torch

NAME, USED_NAME = b"dltensor_versioned", b"used_dltensor_versioned"
capsule_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)
rename_capsule = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_SetName", ctypes.pythonapi)
)
new_capsule = ctypes.PYFUNCTYPE(
    ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p
)(("PyCapsule_New", ctypes.pythonapi))
# Where DLManagedTensorVersioned has these, on a 64-bit machine.
FIELDS = {
    "major": (ctypes.c_uint32, 0),
    "device_type": (ctypes.c_int32, 40),
    "ndim": (ctypes.c_int32, 48),
    "bits": (ctypes.c_uint8, 53),
    "strides": (ctypes.c_void_p, 64),
    "byte_offset": (ctypes.c_uint64, 72),
}


def imported(array, allow_read_only=False, **changes):
    capsule = array.__dlpack__(max_version=(1, 0))
    managed = capsule_pointer(capsule, NAME)
    for name, value in changes.items():
        FIELDS[name][0].from_address(managed + FIELDS[name][1]).value = value
    tensor = call("atg_dlpack_import", managed, allow_read_only)
    rename_capsule(capsule, USED_NAME)
    return tensor


class Exported:
    def __init__(self, tensor):
        self.tensor = tensor

    def __dlpack__(self, **_options):
        return new_capsule(call("atg_dlpack_export", self.tensor), NAME, None)

    def __dlpack_device__(self):
        return 1, 0


def watched():
    array = np.arange(6.0)
    return imported(array), weakref.ref(array)


@pytest.mark.parametrize(
    "dtype", ["?", "u1", "u2", "u4", "u8", "i1", "i2", "i4", "i8", "f2", "f4", "f8", "c8", "c16"]
)
def test_numpy_both_ways(dtype):
    array = np.arange(24).astype(dtype).reshape(4, 6)[1:, ::2].T
    tensor = imported(array)
    assert torch.equal(to_torch(tensor), torch.from_numpy(array))
    back = np.from_dlpack(Exported(tensor))
    assert back.__array_interface__ == array.__array_interface__


def test_pytorch_both_ways_for_every_dtype():
    shared = 0
    for dtype, number in DTYPES.items():
        name = str(dtype).removeprefix("torch.")
        if name.startswith(("q", "bits", "bcomplex")) or (name[-2:-1] == "t" and name[-1] != "8"):
            continue
        original = torch.zeros(4, 6 * dtype.itemsize, dtype=torch.uint8).view(dtype)[1:, 2:]
        tensor = imported(original)
        assert call("atg_tensor_dtype", tensor) == number
        back = torch.from_dlpack(Exported(tensor))
        assert (back.dtype, back.shape, back.stride()) == (dtype, (3, 4), (6, 1))
        assert back.data_ptr() == original.data_ptr()
        shared += 1
    assert shared == 22


@pytest.mark.parametrize("shape", [(), (0,), (2, 0, 3)])
def test_scalars_and_empty_arrays(shape):
    for array in (np.ones(shape), torch.ones(shape)):
        assert np.array_equal(np.from_dlpack(Exported(imported(array))), np.ones(shape))


def test_writes_are_seen_on_both_sides():
    array = np.zeros(3)
    call("atg_add_scalar_", imported(array), 2)
    assert array.tolist() == [2, 2, 2]
    tensor = call("atg_zeros", [2])
    np.from_dlpack(Exported(tensor))[1] = 5
    assert to_torch(tensor).tolist() == [0, 5]


def test_byte_offset_and_no_strides():
    tensor = imported(np.arange(6.0)[:4].reshape(2, 2), strides=None, byte_offset=16)
    assert to_torch(tensor).tolist() == [[2, 3], [4, 5]]


def test_imported_memory_lives_until_its_last_view_goes():
    tensor, alive = watched()
    view = call("atg_select", tensor, 0, 4)
    del tensor
    assert alive() is not None
    assert to_torch(view).item() == 4
    del view
    assert alive() is None


@pytest.mark.parametrize("consume", [np.from_dlpack, torch.from_dlpack])
def test_exported_memory_lives_until_the_consumer_is_done(consume):
    tensor, alive = watched()
    consumer = consume(Exported(tensor))
    del tensor
    assert alive() is not None
    assert consumer.tolist() == [0, 1, 2, 3, 4, 5]
    del consumer
    assert alive() is None


def test_export_keeps_its_shape_when_the_tensor_changes():
    tensor = call("atg_zeros", [2, 3])
    managed = call("atg_dlpack_export", tensor)
    call("atg_t_", tensor)
    assert to_torch(call("atg_dlpack_import", managed, False)).shape == (2, 3)


def test_deleted_and_discarded_exports_free_the_memory():
    tensor, alive = watched()
    assert raw.atg_dlpack_export(None, tensor) is None
    managed = call("atg_dlpack_export", tensor)
    del tensor
    assert alive() is not None
    raw.atg_dlpack_delete(managed)
    assert alive() is None


def test_read_only_memory_needs_a_promise():
    array = np.frombuffer(b"\x01\x02", np.uint8)
    with pytest.raises(AtgError, match="read-only"):
        imported(array)
    assert to_torch(imported(array, allow_read_only=True)).tolist() == [1, 2]


@pytest.mark.parametrize("writeable", [True, False])
def test_an_export_is_read_only_if_its_memory_came_so(writeable):
    array = np.arange(6.0)
    array.flags.writeable = writeable
    tensor = imported(array, allow_read_only=True)
    for same_memory in (tensor, call("atg_view", tensor, [2, 3]), call("atg_detach", tensor)):
        assert np.from_dlpack(Exported(same_memory)).flags.writeable == writeable
    assert np.from_dlpack(Exported(call("atg_clone", tensor))).flags.writeable


@pytest.mark.parametrize(
    ("step", "changes", "code", "cause"),
    [
        (-1, {}, C.ATG_ERR_INVALID_ARGUMENT, r"^atg_dlpack_import: strides \[-1\] has a negative"),
        (1, {"byte_offset": 1}, C.ATG_ERR_INVALID_ARGUMENT, "not aligned"),
        (1, {"ndim": -1}, C.ATG_ERR_INVALID_ARGUMENT, "ndim is -1"),
        (1, {"major": 2}, C.ATG_ERR_UNSUPPORTED, "major version 2"),
        (1, {"bits": 24}, C.ATG_ERR_UNSUPPORTED, "24 bits"),
        (1, {"device_type": 4}, C.ATG_ERR_UNSUPPORTED, "device type 4"),
    ],
)
def test_after_a_refused_import_the_caller_still_owns(step, changes, code, cause):
    array = np.arange(6.0)[::step]
    alive = weakref.ref(array)
    with pytest.raises(AtgError, match=cause) as raised:
        imported(array, **changes)
    assert raised.value.code == code
    # The traceback holds the capsule, whose destructor calls the deleter.
    del array
    assert alive() is not None
    del raised
    assert alive() is None


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: call("atg_requires_grad_", torch.ones(2), True), "requires a gradient"),
        (lambda: call("atg_conj", torch.tensor([1j])), "does not hold its values"),
        (lambda: call("atg_to_sparse", torch.ones(2)), "not dense"),
        (lambda: call("atg_zeros", [2], device="meta"), "on meta"),
        (lambda: call("atg_empty", [2], dtype=torch.bits8), "DLPack has no bits8"),
    ],
)
def test_refused_exports(make, cause):
    with pytest.raises(AtgError, match=cause):
        call("atg_dlpack_export", make())
