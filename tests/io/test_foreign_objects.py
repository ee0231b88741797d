"""An unknown class is plain data: its tensors load, one warning names it, and none goes missing."""

import argparse
import collections
import dataclasses
import datetime
import enum
import functools
import pathlib
import random
from typing import NamedTuple

import numpy as np
import pytest
import torch
from checkpoints import (
    as_tensor,
    assert_refused,
    assert_same,
    each_format,
    each_protocol,
    load,
    load_list,
    model,
    plain_values,
    take_warnings,
    tensors_of,
    torch_bytes,
)

X = torch.arange(6.0).view(2, 3)


class Stage(enum.Enum):
    FIT = "fit"


@dataclasses.dataclass
class Config:
    mean: object
    depth: int = 4


@dataclasses.dataclass(slots=True)
class Slotted:
    mean: object


class Point(NamedTuple):
    x: object
    y: object


class Stack(list):
    pass


class Attributes(dict):
    """Its entries are also its attributes, as in EasyDict."""

    def __init__(self, **entries):
        super().__init__(entries)
        self.__dict__.update(entries)


class Subclass(torch.Tensor):
    pass


class Packed(torch.Tensor):
    """Has no data of its own, as quantization libraries' tensors do not."""

    @staticmethod
    def __new__(cls, codes):
        made = torch.Tensor._make_wrapper_subclass(cls, codes.shape)
        made.codes = codes
        return made

    @classmethod
    def __torch_dispatch__(cls, function, types, args=(), kwargs=None):
        return cls(args[0].codes)


class Network(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.body = model()
        self.scale = torch.nn.Parameter(X.clone())
        self.memory = torch.nn.LSTM(2, 2)
        self.heads = torch.nn.ModuleDict({"a": torch.nn.Linear(2, 2, bias=False)})
        self.heads["tied"] = self.heads["a"]
        self.extras = torch.nn.ParameterList([X + 1])
        self.normed = torch.nn.utils.parametrizations.weight_norm(
            torch.nn.Linear(2, 2)
        ).parametrizations
        self.register_buffer("count", torch.tensor(3))
        self.register_buffer("cache", X, persistent=False)
        self.loose = X


@each_format
@each_protocol
def test_foreign_objects_beside_the_weights(file_of, form, protocol):
    saved = {
        "args": argparse.Namespace(lr=0.1, stage=Stage.FIT),
        "best": np.float32(0.5),
        "folder": pathlib.PurePosixPath("runs"),
        "version": torch.__version__,
        "when": datetime.datetime(2020, 1, 2, tzinfo=datetime.UTC),
        "make": functools.partial(torch.nn.LayerNorm, eps=0.1),
        "random": random.Random(0),
        "steps": range(3),
        "w": X,
    }
    path = file_of(torch_bytes(saved, form, protocol))
    assert_same(load(path), {"w": X})
    (warning,) = take_warnings()
    for name in ("argparse.Namespace", "multiarray.scalar", "PurePosixPath", "TorchVersion"):
        assert name in warning
    expected = {"args.lr": 0.1, "args.stage": "fit", "best": 0.5, "folder": "runs"}
    assert plain_values(path).items() >= (expected | {"version": torch.__version__}).items()


@each_format
@each_protocol
def test_tensors_inside_foreign_objects(file_of, form, protocol):
    looped = Config(X + 6)
    looped.parent = Config([looped])
    saved = {
        "config": Config(X),
        "slotted": Slotted(X + 1),
        "point": Point(1, X + 2),
        "stack": Stack([X + 3]),
        "attributes": Attributes(w=X + 4),
        "default": collections.defaultdict(list, w=[X + 5]),
        "looped": looped,
        "queue": collections.deque([X + 7], 5),
        "subclass": (X + 8).as_subclass(Subclass),
        "keyed": {Stage.FIT: X + 9},
    }
    names = "config.mean slotted.mean point.1 stack.0 attributes.w default.w.0 looped.mean queue.0"
    expected = {name: X + i for i, name in enumerate([*names.split(), "subclass", "keyed.fit"])}
    assert_same(load(file_of(torch_bytes(saved, form, protocol))), expected)
    assert len(take_warnings()) == 1


@each_format
@each_protocol
def test_a_whole_module_gives_its_state_dict(file_of, form, protocol):
    network = Network()
    state = network.state_dict()
    assert_same(load(file_of(torch_bytes(network, form, protocol))), state)
    inside = {f"model.{name}": tensor for name, tensor in state.items()}
    assert_same(load(file_of(torch_bytes({"model": network}, form, protocol))), inside)


def test_a_traced_graph_module(file_of):
    traced = torch.fx.symbolic_trace(torch.nn.Sequential(torch.nn.Linear(2, 2)))
    assert_same(load(file_of(torch_bytes(traced))), traced.state_dict())


@each_format
@each_protocol
def test_numpy_arrays(file_of, form, protocol):
    cube = np.arange(24, dtype="f4").reshape(2, 3, 4)
    arrays = {
        "plain": cube,
        "fortran": np.asfortranarray(cube),
        "permuted": cube.transpose(1, 2, 0),
        "sliced": cube[:, ::2],
        "big": cube.astype(">i8"),
        "bytes": np.arange(256, dtype="u1"),
        "scalar": np.array(1 + 2j),
        "empty": cube[:0],
        "mask": cube > 3,
        "long": np.random.default_rng(0).standard_normal(100_000),
    }
    path = file_of(torch_bytes({"in": Config(arrays)}, form, protocol))
    assert_same(load(path), {f"in.mean.{name}": as_tensor(each) for name, each in arrays.items()})


@pytest.mark.parametrize("protocol", [2, 5])
def test_an_array_does_not_count_towards_the_pickles_limit(protocol):
    replay = np.zeros(101_000_000, "u1")
    replay[-256:] = range(256)
    data = torch_bytes({"replay": replay, "w": X}, "zip", protocol)
    assert_same(tensors_of(load_list(data, ["w"])), {"w": X})
    assert np.array_equal(tensors_of(load_list(data))["replay"].numpy(), replay)


@each_protocol
def test_numpy_scalars(protocol):
    scalars = [np.int8(-3), np.uint16(65535), np.int64(-(2**40)), np.bool_(True), np.float16(-0.1)]
    scalars += [np.float16(1e-7), np.float32(0.1), np.float64(0.1), np.complex64(1 - 2j)]
    assert plain_values(torch_bytes({"a": scalars}, "zip", protocol)) == {
        "a": [each.item() for each in scalars]
    }


def test_an_array_that_no_tensor_can_hold_is_named(file_of):
    path = file_of(torch_bytes({"w": X, "labels": np.array(["cat", "dog"])}))
    assert_same(load(path), {"w": X})
    assert '"labels" (a NumPy array of dtype "U3")' in take_warnings()[0]


@each_format
@pytest.mark.parametrize("in_module", [False, True])
def test_a_tensor_that_needs_its_own_code_is_an_error_by_name(file_of, form, in_module):
    saved = {"weight": Packed(X), "bias": X}
    if in_module:
        module = torch.nn.Module()
        module._parameters = saved
        saved = module
    path = file_of(torch_bytes({"fc": saved}, form))
    assert_refused(path, 'tensor "fc.weight" is a "test_foreign_objects.Packed"')
    assert_same(tensors_of(load_list(path, ["fc.bias"])), {"fc.bias": X})
