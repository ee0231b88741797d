"""The layers that generated operators provide, called as docs/layers.md says."""

import itertools
import math

import loops
import pytest
import torch
from layers import assert_gradients, assert_same, op, randn, seeded

from support.binding import C


def sigmoid(x):
    return 1 / (1 + math.exp(-x))


# Name: the function of one number, the operator's other arguments, and its gradient from dy, x, y.
ACTIVATIONS = {
    "relu": (lambda x: max(x, 0), [], lambda dy, x, y: op("threshold_backward", dy, y, 0)),
    "leaky_relu": (
        lambda x: max(x, 0.2 * x),
        [0.2],
        lambda dy, x, y: op("leaky_relu_backward", dy, x, 0.2, False),
    ),
    "sigmoid": (sigmoid, [], lambda dy, x, y: op("sigmoid_backward", dy, y)),
    "tanh": (math.tanh, [], lambda dy, x, y: op("tanh_backward", dy, y)),
    "gelu": (
        lambda x: x * (1 + math.erf(x / math.sqrt(2))) / 2,
        [],
        lambda dy, x, y: op("gelu_backward", dy, x),
    ),
    "silu": (lambda x: x * sigmoid(x), [], lambda dy, x, y: op("silu_backward", dy, x)),
    "mish": (
        lambda x: x * math.tanh(math.log1p(math.exp(x))),
        [],
        lambda dy, x, y: op("mish_backward", dy, x),
    ),
    "elu": (
        lambda x: x if x > 0 else math.expm1(x),
        [],
        lambda dy, x, y: op("elu_backward", dy, 1, 1, 1, False, x),
    ),
    "softplus": (
        lambda x: math.log1p(math.exp(x)),
        [],
        lambda dy, x, y: op("softplus_backward", dy, x, 1, 20),
    ),
    "hardtanh": (
        lambda x: min(max(x, -1), 1),
        [],
        lambda dy, x, y: op("hardtanh_backward", dy, x, -1, 1),
    ),
}


def check_layer(x, expected, forward, backward):
    y, dy = forward(x), randn(*expected.shape)
    assert_same(y, expected)
    assert_gradients(forward, [x], dy, [backward(dy, x, y)])


@pytest.fixture
def x():
    seeded(0)
    return randn(2, 4, 6)


@pytest.mark.parametrize("name", ACTIVATIONS)
def test_activation(name, x):
    function, arguments, backward = ACTIVATIONS[name]
    check_layer(x, x.clone().apply_(function), lambda x: op(name, x, *arguments), backward)


@pytest.mark.parametrize("name", ["softmax", "log_softmax"])
@pytest.mark.parametrize("axis", [0, 1, -1])
def test_softmax(name, axis, x):
    shares = x.exp() / sum(x.exp().split(1, axis))
    check_layer(
        x,
        shares if name == "softmax" else shares.log(),
        lambda x: op(name, x, axis),
        lambda dy, x, y: op(f"internal_{name}_backward_data", dy, y, axis, C.ATG_FLOAT64),
    )


@pytest.mark.parametrize("axis", [0, 1, -1])
def test_glu(axis, x):
    values, gates = x.chunk(2, axis)
    expected = values * gates.clone().apply_(sigmoid)
    check_layer(
        x, expected, lambda x: op("glu", x, axis), lambda dy, x, y: op("glu_backward", dy, x, axis)
    )


def test_flatten(x):
    x = x.mT
    expected = torch.stack([x[:, i, j] for i, j in loops.positions(x.shape[1:])], 1)
    check_layer(
        x, expected, lambda x: op("flatten", x, 1), lambda dy, x, y: op("reshape", dy, x.shape)
    )


def cubic(distance):
    """Keys's kernel with a = -3/4."""
    d = abs(distance)
    return 1.25 * d**3 - 2.25 * d**2 + 1 if d <= 1 else -0.75 * (d**3 - 5 * d**2 + 8 * d - 4)


def taps(mode, index, size, output, align_corners):
    """The inputs of one output along one axis, with their weights."""
    if mode == "nearest":
        return [(index * size // output, 1)]
    if align_corners:
        centre = index * (size - 1) / max(output - 1, 1)
    else:
        centre = (index + 0.5) * size / output - 0.5
    reach, kernel = (2, cubic) if mode == "bicubic" else (1, lambda d: 1 - abs(d))
    nearby = range(math.floor(centre) + 1 - reach, math.floor(centre) + 1 + reach)
    return [(min(max(i, 0), size - 1), kernel(i - centre)) for i in nearby]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("mode", ["nearest", "bilinear", "bicubic"])
def test_interpolation(mode, seed):
    rng, align_corners = seeded(seed), bool(seed % 2)
    x = randn(2, 2, rng.randint(1, 6), rng.randint(1, 6))
    size = [rng.randint(1, 8), rng.randint(1, 8)]
    expected = x.new_zeros(2, 2, *size)
    for position in loops.positions(size):
        axes = [
            taps(mode, *each, align_corners)
            for each in zip(position, x.shape[2:], size, strict=True)
        ]
        for (row, down), (column, across) in itertools.product(*axes):
            expected[(..., *position)] += down * across * x[..., row, column]
    name, flags = f"upsample_{mode}2d", [] if mode == "nearest" else [align_corners]
    check_layer(
        x,
        expected,
        lambda x: op(name, x, size, *flags),
        lambda dy, x, y: op(f"{name}_backward", dy, size, x.shape, *flags),
    )
