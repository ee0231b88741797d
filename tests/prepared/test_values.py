"""Prepared layers over seeded random geometries, against PyTorch's unfused layers in float64."""

import ctypes
import math
import random
from functools import partial

import pytest
import torch
import torch.nn.functional as F

from support.binding import DTYPES, TYPES, C, call, to_handle, to_torch

ACTIVATIONS = {
    "NONE": lambda x: x,
    "RELU": F.relu,
    "RELU6": F.relu6,
    "LEAKY_RELU": partial(F.leaky_relu, negative_slope=0.25),
    "SIGMOID": F.sigmoid,
    "TANH": F.tanh,
    "GELU": F.gelu,
    "GELU_TANH": partial(F.gelu, approximate="tanh"),
    "SILU": F.silu,
    "HARDSWISH": F.hardswish,
    "HARDSIGMOID": F.hardsigmoid,
}
# Relative to the largest value before the activation.
TOLERANCES = {torch.float64: 1e-12, torch.float32: 1e-5, torch.float16: 4e-3, torch.bfloat16: 3e-2}
PATHS = {"default": 0, "plain": C.ATG_PREPARED_PATH_PLAIN}


class Case:
    """A random layer, which the subclasses give a weight, `affine` and `prepare`."""

    def __init__(self, seed, dtype):
        self.random = random.Random(seed)
        torch.manual_seed(seed)
        self.dtype = dtype
        self.activation = self.random.choice(["RELU"] * 4 + list(ACTIVATIONS))

    def draw_parameters(self, shape):
        exact = torch.float64 if self.dtype == torch.float64 else torch.float32
        self.weight = self.scrambled(torch.randn(shape, dtype=exact) / math.prod(shape[1:]) ** 0.5)
        draw = partial(torch.randn, shape[0], dtype=exact)
        self.bias = self.random.choice([None, draw()])
        self.norm = {}
        if self.random.random() < 0.7:
            self.norm = {"norm_mean": draw(), "norm_variance": draw().abs() + 0.1}
            affine = self.random.sample(["norm_weight", "norm_bias"], self.random.randint(0, 2))
            self.norm |= {name: draw() for name in affine}

    def scrambled(self, tensor):
        """The same values with other strides."""
        kind = self.random.choice(["same", "channels last", "permuted", "gaps"])
        if kind == "gaps":
            return torch.stack([tensor, tensor], -1)[..., 1]
        order = list(range(tensor.ndim))
        if kind == "permuted":
            self.random.shuffle(order)
        elif kind == "channels last":
            order = order[:1] + order[2:] + order[1:2]
        return tensor.permute(order).contiguous().permute([order.index(i) for i in sorted(order)])

    def layer(self, path):
        norm = {name: to_handle(values) for name, values in self.norm.items()}
        options = TYPES["atg_nn_prepared_options"](
            struct_size=ctypes.sizeof(TYPES["atg_nn_prepared_options"]),
            norm_eps=0.125,
            negative_slope=0.25,
            activation=getattr(C, f"ATG_PREPARED_ACTIVATION_{self.activation}"),
            dtype=DTYPES[self.dtype],
            path=path,
            **{name: handle._as_parameter_ for name, handle in norm.items()},
        )
        return self.prepare(options)

    def before_activation(self, x):
        bias = None if self.bias is None else self.bias.double()
        y = self.affine(x.double(), self.weight.double(), bias)
        if not self.norm:
            return y
        names = ("norm_mean", "norm_variance", "norm_weight", "norm_bias")
        norm = [self.norm[name].double() if name in self.norm else None for name in names]
        moved = y.movedim(self.channel_axis, -1)
        rows = F.batch_norm(moved.reshape(-1, moved.shape[-1]), *norm, eps=0.125)
        return rows.view(moved.shape).movedim(-1, self.channel_axis)

    def assert_close(self, actual, before_activation):
        assert actual.dtype == self.dtype
        scale = max([1, *before_activation.abs().flatten().tolist()])
        expected = ACTIVATIONS[self.activation](before_activation)
        tolerance = TOLERANCES[self.dtype] * scale
        torch.testing.assert_close(actual.double(), expected, atol=tolerance, rtol=0)

    def check(self, layer):
        """Runs a new input without a residual, with one, and over one."""
        x = self.scrambled((2 * torch.randn(self.input_shape())).to(self.dtype))
        y = self.before_activation(x)
        residual = self.scrambled(torch.randn(y.shape).to(self.dtype))
        summed, originals = y + residual, (x.clone(), residual.clone())
        self.assert_close(to_torch(call("atg_nn_prepared_run", layer, x, None)), y)
        self.assert_close(to_torch(call("atg_nn_prepared_run", layer, x, residual)), summed)
        torch.testing.assert_close((x, residual), originals, atol=0, rtol=0)
        result = call("atg_nn_prepared_run_in_place", layer, x, residual)
        self.assert_close(residual, summed)
        assert torch.equal(to_torch(result), residual)


class Linear(Case):
    channel_axis = -1
    affine = staticmethod(F.linear)

    def __init__(self, seed, dtype):
        super().__init__(seed, dtype)
        self.draw_parameters(self.random.choices([1, 3, 16, 70, 256], k=2))

    def input_shape(self):
        batch = self.random.choices([1, 2, 5, 17], k=self.random.randint(0, 3))
        return [*batch, self.weight.shape[1]]

    def prepare(self, options):
        return call("atg_nn_prepared_linear", self.weight, self.bias, options)


class Conv(Case):
    def __init__(self, seed, dtype):
        super().__init__(seed, dtype)
        self.draw_geometry()
        self.channel_axis = -1 - len(self.stride)

    def draw_geometry(self):
        per_axis = partial(self.random.choices, k=self.random.choice([1, 2, 2, 3]))
        self.stride, self.dilation = per_axis([1, 1, 2, 3]), per_axis([1, 1, 2])
        self.begin = per_axis([0, 1, 1, 4])
        self.end = self.random.choice([self.begin, per_axis([0, 1, 2])])
        self.groups = self.random.choice([1, 1, 2, 16])
        out_channels, in_channels = self.random.choices([1, 1, 3, 16], k=2)
        self.draw_parameters([out_channels * self.groups, in_channels, *per_axis([1, 2, 3])])
        self.slack = [0, 0, 1, 2, 7]

    def input_shape(self):
        axes = zip(self.weight.shape[2:], self.dilation, self.begin, self.end, strict=True)
        least = [max(1, (k - 1) * d + 1 - begin - end) for k, d, begin, end in axes]
        sizes = [size + self.random.choice(self.slack) for size in least]
        batch = self.random.choice([[], [1], [1], [3]])
        return [*batch, self.weight.shape[1] * self.groups, *sizes]

    def affine(self, x, weight, bias):
        pairs = reversed(list(zip(self.begin, self.end, strict=True)))
        x = F.pad(x, [amount for pair in pairs for amount in pair])
        convolve = getattr(F, f"conv{len(self.stride)}d")
        return convolve(x, weight, bias, self.stride, 0, self.dilation, self.groups)

    def prepare(self, options):
        geometry = self.stride, self.begin, self.end, self.dilation, self.groups
        return call("atg_nn_prepared_conv", self.weight, self.bias, *geometry, options)


class Winograd(Conv):
    def draw_geometry(self):
        self.stride, self.dilation, self.groups = [1, 1], [1, 1], 1
        self.begin = self.random.choices([0, 1, 1, 7], k=2)
        self.end = self.random.choice([self.begin, [0, 2]])
        self.draw_parameters([*self.random.choices([8, 24, 64], k=2), 3, 3])
        # The larger sizes need several groups of tiles, the last one short.
        self.slack = [0, 1, 2, 3, 4, 17, 38]


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("dtype", TOLERANCES, ids=str)
@pytest.mark.parametrize("kind", [Conv, Linear])
def test_random_layers(kind, dtype, path):
    for seed in range(60 if dtype == torch.float32 else 20):
        print("seed", seed)
        case = kind(seed, dtype)
        layer = case.layer(PATHS[path])
        case.check(layer)
        case.check(layer)


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("seed", [1189, 2511, 2571, 2707, 2757, 2781])
def test_strided_channel_multiplier_in_bfloat16(seed, path):
    case = Conv(seed, torch.bfloat16)
    layer = case.layer(PATHS[path])
    case.check(layer)
    case.check(layer)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
@pytest.mark.parametrize("kind", [Conv, Linear, Winograd])
def test_more_shapes_than_onednn_is_shown(kind, dtype):
    """A layer runs all but its first few shapes in pieces."""
    paths = {Conv: 0, Linear: C.ATG_PREPARED_PATH_ONEDNN, Winograd: C.ATG_PREPARED_PATH_WINOGRAD}
    exact = dtype == torch.float32
    for seed in range(16 if exact and kind is Conv else 3):
        print("seed", seed)
        case = kind(seed, dtype)
        layer = case.layer(paths[kind] if exact else 0)
        least = case.input_shape()[case.channel_axis :]
        for batch in range(2, 11):
            call("atg_nn_prepared_run", layer, torch.ones(batch, *least, dtype=dtype), None)
        for batch in (1, 13):
            case.input_shape = partial(list, (batch, *least))
            case.check(layer)


@pytest.mark.parametrize("threads", [1, 2])
def test_winograd(threads):
    before = call("atg_threads_get")
    call("atg_threads_set", threads)
    for seed in range(20 * threads, 20 * threads + 20):
        print("seed", seed)
        case = Winograd(seed, torch.float32)
        layer = case.layer(C.ATG_PREPARED_PATH_WINOGRAD)
        assert call("atg_nn_prepared_path", layer) == C.ATG_PREPARED_PATH_WINOGRAD
        case.check(layer)
        case.check(layer)
    call("atg_threads_set", before)


@pytest.mark.parametrize("activation", ACTIVATIONS)
@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("kind", [Conv, Linear])
def test_every_activation(kind, path, activation):
    case = kind(0, torch.float32)
    case.activation, case.norm = activation, {}
    case.weight = torch.ones(1, 1, *[1] * (case.weight.ndim - 2))
    case.bias, case.groups = None, 1
    shape = [161, 1] + [1] * (case.weight.ndim - 2)
    x = torch.linspace(-8, 8, 161).view(shape)
    actual = to_torch(call("atg_nn_prepared_run", case.layer(PATHS[path]), x, None))
    case.assert_close(actual, case.before_activation(x))


@pytest.mark.parametrize("dtype", TOLERANCES, ids=str)
@pytest.mark.parametrize("kind", [Conv, Linear])
def test_default_path(kind, dtype):
    supported = {
        torch.float32: lambda: True,
        torch.bfloat16: lambda: torch.ops.mkldnn._is_mkldnn_bf16_supported(),
        torch.float16: lambda: torch.ops.mkldnn._is_mkldnn_fp16_supported(),
        torch.float64: lambda: False,
    }
    onednn = torch.backends.mkldnn.is_available() and supported[dtype]()
    expected = C.ATG_PREPARED_PATH_ONEDNN if onednn else C.ATG_PREPARED_PATH_PLAIN
    if (kind, dtype) == (Linear, torch.float32):
        expected = C.ATG_PREPARED_PATH_PACKED
    assert call("atg_nn_prepared_path", kind(0, dtype).layer(0)) == expected
