"""Softmax and the activations against PyTorch. kernels_test.cpp tries more sizes and widths."""

import functools
import math

import pytest
import torch
import torch.nn.functional as F
from layers import assert_same, nn, randn, refused, restrided, seeded

from support.binding import C

ACTIVATIONS = {
    "TANH": torch.tanh,
    "GELU_TANH": functools.partial(F.gelu, approximate="tanh"),
    "MISH": F.mish,
    "SOFTPLUS": F.softplus,
    "ELU": F.elu,
}
each_dtype = pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=str)


def with_gradient(function, x, dy):
    x = x.double().clone().requires_grad_()
    y = function(x)
    return y.detach().to(dy.dtype), torch.autograd.grad(y, x, dy.double())[0].to(dy.dtype)


@each_dtype
@pytest.mark.parametrize("name", ACTIVATIONS)
def test_activations(name, dtype):
    rng, kind = seeded(0), getattr(C, f"ATG_NN_ACTIVATION_{name}")
    far = torch.tensor([0, 1e-30, 20, 88, 90, 1e4, 1e12, math.inf, math.nan])
    x = torch.cat([torch.linspace(-25, 25, 2001), far, -far]).to(dtype).view(3, -1)
    dy = torch.randn_like(x)
    y, dx = with_gradient(ACTIVATIONS[name], x, dy)
    assert_same(nn("activate", restrided(x, rng), kind), y, 1e-6)
    actual = nn("activate_backward", restrided(dy, rng), restrided(x, rng), kind)
    # Elsewhere PyTorch's own vector and scalar code disagree, or multiply infinity by 0.
    assert_same(actual[x.isfinite()], dx[x.isfinite()], 3e-6)


@each_dtype
@pytest.mark.parametrize("seed", range(30))
def test_softmax(seed, dtype):
    rng = seeded(seed)
    x = randn(*(rng.choice([1, 2, 5, 70]) for _ in range(rng.randint(1, 3)))).to(dtype)
    axis, dy = rng.randrange(-x.ndim, x.ndim), torch.randn_like(x)
    for logarithm, function in enumerate([F.softmax, F.log_softmax]):
        y, dx = with_gradient(functools.partial(function, dim=axis), x, dy)
        assert_same(nn("softmax", restrided(x, rng), axis, logarithm), y, 2e-6)
        actual = nn("softmax_backward", restrided(dy, rng), restrided(y, rng), axis, logarithm)
        assert_same(actual, dx, 1e-5)


def test_a_masked_class_gets_exactly_nothing():
    x = torch.tensor([[0, -math.inf, 0], [-math.inf] * 3, [1e30, -1e30, 0]])
    assert_same(nn("softmax", x, 1, False), x.softmax(1), 0)


def test_refusals():
    x = torch.ones(2, 3)
    for axis in (2, -3):
        with refused(f"axis is {axis}, but the data has 2 axes"):
            nn("softmax", x, axis, False)
    for kind in (0, 6):
        with refused(f"activation is {kind}, which is not an atg_nn_activation"):
            nn("activate", x, kind)
    with refused("grad_output has shape [3], but must have [2, 3] for input [2, 3]"):
        nn("activate_backward", x[0], x, C.ATG_NN_ACTIVATION_MISH)
