"""What the layer tests share: calls, seeded data, axis orders and finite differences."""

import contextlib
import ctypes
import random
import re

import pytest
import torch

from support.binding import FUNCTIONS, AtgError, C, Handle, call, check, raw, to_handle, to_torch


def op(name, *args, **kwargs):
    return to_torch(call(f"atg_{name}", *args, **kwargs))


def nn(name, *args):
    return op(f"nn_{name}", *args)


def nn_subset(name, wanted, *args):
    """Passes NULL for the results that are not wanted. Takes tensors, structs and numbers."""
    cells = [ctypes.c_void_p() for _ in wanted]
    results = [ctypes.byref(c) if want else None for c, want in zip(cells, wanted, strict=True)]
    assert len(results) + len(args) == len(FUNCTIONS[f"atg_nn_{name}"]["parameters"])
    values = [to_handle(each) if isinstance(each, torch.Tensor) else each for each in args]
    values = [ctypes.byref(v) if isinstance(v, ctypes.Structure) else v for v in values]
    check(getattr(raw, f"atg_nn_{name}")(*results, *values))
    return [to_torch(Handle(cell.value, "atg_tensor")) if cell.value else None for cell in cells]


def options(kind, **fields):
    struct = call(f"atg_nn_{kind}_options_defaults")
    for name, value in fields.items():
        if isinstance(value, list):
            getattr(struct, name)[: len(value)] = value
        else:
            setattr(struct, name, value)
    return struct


def seeded(seed):
    torch.manual_seed(seed)
    return random.Random(seed)


def randn(*shape):
    return torch.randn(shape, dtype=torch.float64)


class Arrangement:
    """Draws an axis order and strides, and puts (batch, channels, spatial...) data in them."""

    def __init__(self, rng):
        self.channels = rng.choice([C.ATG_NN_CHANNELS_FIRST, C.ATG_NN_CHANNELS_LAST])
        self.batch = rng.randint(1, 3)
        self.batched = self.batch > 1 or rng.random() < 0.3
        self._rng = rng

    def __call__(self, data):
        data = data.movedim(1, -1) if self.channels == C.ATG_NN_CHANNELS_LAST else data
        return restrided(data if self.batched else data[0], self._rng)


def restrided(tensor, rng):
    """The same values: row-major, with axes shuffled in memory, or with gaps."""
    kind = rng.choice(["dense", "dense", "shuffled", "gaps"])
    if kind == "gaps":
        return torch.stack([tensor, tensor + 100], -1)[..., 0]
    order = list(range(tensor.ndim))
    if kind == "shuffled":
        rng.shuffle(order)
    return tensor.permute(order).contiguous().movedim(list(range(tensor.ndim)), order)


def arranged_weight(weight, order):
    spatial = range(2, weight.ndim)
    return {
        C.ATG_NN_WEIGHT_CHANNELS_FIRST: weight,
        C.ATG_NN_WEIGHT_CHANNELS_LAST: weight.permute(0, *spatial, 1),
        C.ATG_NN_WEIGHT_KERNEL_FIRST: weight.permute(*spatial, 1, 0),
    }[order]


def assert_same(actual, expected, tolerance=1e-10):
    torch.testing.assert_close(actual, expected, rtol=tolerance, atol=tolerance, equal_nan=True)


def assert_gradients(function, inputs, grad_outputs, gradients):
    """Compares with central differences along random directions. None inputs are skipped."""
    step = 1e-6

    def loss(index, change):
        outputs = function(*(x + change if i == index else x for i, x in enumerate(inputs)))
        if isinstance(grad_outputs, torch.Tensor):
            return (outputs * grad_outputs).sum()
        return sum((y * dy).sum() for y, dy in zip(outputs, grad_outputs, strict=True))

    for index, (x, gradient) in enumerate(zip(inputs, gradients, strict=True)):
        if x is None:
            continue
        assert gradient.shape == x.shape
        for _ in range(2):
            direction = randn(*x.shape)
            slope = (loss(index, step * direction) - loss(index, -step * direction)) / (2 * step)
            assert (gradient * direction).sum().item() == pytest.approx(slope.item(), 1e-6, 1e-6)


@contextlib.contextmanager
def refused(text, code=C.ATG_ERR_INVALID_ARGUMENT):
    with pytest.raises(AtgError, match=re.escape(text)) as raised:
        yield
    assert raised.value.code == code


@contextlib.contextmanager
def thread_mode(**fields):
    mode = call("atg_thread_mode_defaults")
    for name, value in fields.items():
        setattr(mode, name, value)
    previous = call("atg_thread_mode_swap", mode)
    try:
        yield
    finally:
        call("atg_thread_mode_swap", previous)
