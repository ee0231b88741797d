"""Loading from memory, by name, and mapped, in every format."""

import ctypes
import re
from pathlib import Path

import numpy as np
import pytest
import safetensors.torch
import torch
from checkpoints import (
    SAVE_FORMATS,
    assert_same,
    handles_of,
    load,
    load_list,
    numpy_bytes,
    saved_bytes,
    tensors_of,
    torch_bytes,
)

from support.binding import AtgError, C, call, to_torch

LARGE = torch.randn(500_000, generator=torch.Generator().manual_seed(0))
TENSORS = {"large": LARGE, "odd": torch.arange(3, dtype=torch.uint8), "small": torch.ones(2, 3)}
TENSORS |= {"tail": torch.tensor([True, False]), "void": torch.empty(0)}
ARRAYS = {name: tensor.numpy() for name, tensor in TENSORS.items()}
FILES = {
    "safetensors": safetensors.torch.save(TENSORS),
    "zip": torch_bytes(TENSORS),
    "legacy": torch_bytes(TENSORS, "legacy"),
    "npz": numpy_bytes(np.savez, **ARRAYS),
    "compressed npz": numpy_bytes(np.savez_compressed, **ARRAYS),
} | {f"our {form}": saved_bytes(TENSORS, form) for form in SAVE_FORMATS}
each_file = pytest.mark.parametrize("data", FILES.values(), ids=FILES)


def in_order(tensors):
    return dict(sorted(tensors.items()))


def bytes_read_by(load_some):
    def so_far():
        return int(re.search(r"rchar: (\d+)", Path("/proc/self/io").read_text())[1])

    before = so_far()
    return load_some(), so_far() - before


def is_mapped(path):
    return str(path) in Path("/proc/self/maps").read_text()


@each_file
def test_from_memory(data):
    buffer = ctypes.create_string_buffer(data)
    tensors = call("atg_checkpoint_load_memory", buffer, len(data), None, None)
    ctypes.memset(buffer, 0, len(data))
    assert_same(in_order(tensors_of(tensors)), TENSORS)


@each_file
def test_only_the_names_asked_for_are_read(file_of, data):
    path = file_of(data)
    tensors, count = bytes_read_by(lambda: load_list(path, ["small", "odd"]))
    assert_same(tensors_of(tensors), {name: TENSORS[name] for name in ("small", "odd")})
    assert count < LARGE.nbytes / 10
    assert tensors_of(load_list(path, [])) == {}


@pytest.mark.parametrize("form", ["zip", "legacy"])
def test_views_read_only_their_part_of_a_storage(file_of, form):
    views = {
        "a": LARGE[300_001:300_007].view(2, 3).T,
        "b": LARGE[300_003:300_020:2],
        "c": LARGE[:0],
    }
    path = file_of(torch_bytes(views | {"all": LARGE}, form))
    tensors, count = bytes_read_by(lambda: load_list(path, list(views)))
    assert_same(tensors_of(tensors), views)
    assert count < LARGE.nbytes / 10
    handles = handles_of(tensors)
    assert call("atg_tensor_shares_storage", handles["a"], handles["b"])


@each_file
def test_mapped_tensors_outlive_their_file_and_never_change_it(file_of, data):
    path = file_of(data)
    handles = handles_of(load_list(path, mapped=1))
    assert_same(in_order({name: to_torch(each) for name, each in handles.items()}), TENSORS)
    call("atg_zero_", handles["small"])
    assert path.read_bytes() == data
    call("atg_checkpoint_save", call("atg_tensor_list_new", [handles["small"]], None), path)
    assert torch.equal(to_torch(handles["large"]), LARGE)
    assert not load(path)["0"].any()
    del handles
    assert not is_mapped(path)


@pytest.mark.parametrize("form", ["safetensors", "zip", "npy", *(f"our {f}" for f in SAVE_FORMATS)])
def test_mapping_reads_no_data(file_of, form):
    path = file_of(FILES.get(form) or numpy_bytes(np.save, LARGE.numpy()))
    tensors, count = bytes_read_by(lambda: load_list(path, mapped=1))
    assert count < LARGE.nbytes / 10
    assert is_mapped(path)
    assert any(torch.equal(each, LARGE) for each in to_torch(tensors))


def test_to_another_device(file_of):
    tensors = load_list(file_of(FILES["npz"]), ["large"], device=C.ATG_META, mapped=1)
    assert call("atg_tensor_device", handles_of(tensors)["large"]) == C.ATG_META


@pytest.mark.parametrize(
    ("names", "fields", "cause"),
    [
        (["small", "missing"], {}, 'no tensor named "missing"'),
        (["small", "small"], {}, '"small" twice'),
        (None, {"mapped": 1}, "only a file can be mapped"),
        (None, {"mapped": 2}, "options->mapped"),
        (None, {"device": 99}, "options->device"),
    ],
)
def test_wrong_arguments(names, fields, cause):
    with pytest.raises(AtgError, match=cause) as raised:
        load_list(FILES["zip"], names, **fields)
    assert raised.value.code == C.ATG_ERR_INVALID_ARGUMENT
