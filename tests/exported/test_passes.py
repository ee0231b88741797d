"""Each pass does its work where it may, and leaves the results as they were."""

import copy

import pytest
import torch
from modules import Function, export, load
from programs import trained_norm
from torch import nn, randn
from torch.nn import functional as F

from interop.values import invoke
from support.binding import call


@pytest.fixture
def optimize(tmp_path):
    def checked(run, x, *, fields=None, decomposed=False, tolerance=1e-4, **parts):
        original = Function(run, **parts).eval()
        path = export(copy.deepcopy(original), tmp_path / "m.pt2", x.clone(), decomposed=decomposed)
        module = load(path, **fields or {})
        for _ in range(2):
            ours, theirs = x.clone(), x.clone()
            with torch.no_grad():
                pair = (module(ours), ours), (original(theirs), theirs)
            torch.testing.assert_close(*pair, rtol=tolerance, atol=tolerance)
        return module

    torch.manual_seed(0)
    return checked


def conv(channels=4, **more):
    return nn.Conv2d(channels, channels, 3, padding=1, **more)


IMAGE, ROWS = randn(2, 4, 5, 5), randn(2, 3, 4)


def test_identities_go(optimize):
    module = optimize(lambda m, x: F.dropout(x.clone().detach(), training=False).float() + 1, ROWS)
    assert module.changes("removed") == ["clone", "detach", "dropout", "to"]


def test_a_copy_stays_if_either_side_is_written(optimize):
    assert not optimize(lambda m, x: x.clone().add_(1) + x, ROWS).changes("removed")
    assert not optimize(lambda m, x: x.clone() * x.add_(1), ROWS).changes("removed")


def test_constants_fold(optimize):
    module = optimize(lambda m, x: x + (m.w.t() * torch.arange(4)).exp(), ROWS, w=randn(4, 3))
    assert module.changes("folded") == ["t", "arange", "mul", "exp"]


@pytest.mark.parametrize(
    "run",
    [
        lambda m, x: torch.zeros(4).index_add_(0, m.places, x[0, 0]) + 1,
        lambda m, x: x + m.w.exp() + m.w.add_(1),
        lambda m, x: (x + 1, torch.ones(3)),
        lambda m, x: x + torch.rand(4).floor(),
        lambda m, x: x + torch.ones(2**21)[:4].expand_as(x),
    ],
    ids=["written", "state", "returned", "random", "large"],
)
def test_what_must_not_fold(optimize, run):
    assert not optimize(run, ROWS, w=nn.Buffer(randn(4)), places=torch.arange(4)).changes("folded")


ACTIVATIONS = {
    "relu": F.relu,
    "relu6": F.relu6,
    "hardtanh": nn.ReLU6(inplace=True),
    "leaky_relu": lambda x: F.leaky_relu_(x, 0.3),
    "sigmoid": torch.sigmoid,
    "tanh": torch.tanh_,
    "gelu": nn.GELU("tanh"),
    "silu": F.silu,
    "hardswish": F.hardswish,
    "hardsigmoid": F.hardsigmoid,
}


@pytest.mark.parametrize("name", ACTIVATIONS)
def test_activations(optimize, name):
    run = lambda m, x: ACTIVATIONS[name](m.b(ACTIVATIONS[name](m.a(x * 9))))  # noqa: E731
    module = optimize(run, IMAGE, tolerance=1e-5, a=conv(), b=nn.Linear(5, 3))
    assert module.changes("fused") == [f"conv2d + {name}", f"linear + {name}"]


@pytest.mark.parametrize(
    ("run", "fused"),
    [
        (lambda m, x: m.n(m.c(x)).add_(x).relu_(), ["conv2d + batch_norm + add + relu"]),
        (lambda m, x: (m.c(x) * m.k + 2).relu(), ["conv2d + mul + add + relu"]),
        (lambda m, x: x + m.l(x) * 0.5, ["linear + mul + add"]),
        (lambda m, x: (x @ m.l.weight + m.l.bias).tanh(), ["matmul + add + tanh"]),
        (lambda m, x: m.c(x[0]).relu(), ["conv2d + relu"]),
        # None of these may take in its last call.
        (lambda m, x: m.n(m.l(x)), ["linear"]),
        (lambda m, x: m.c(x) * m.l.bias, ["conv2d"]),
        (lambda m, x: m.c(x) + x[:1], ["conv2d"]),
        (lambda m, x: m.c(x).add(x, alpha=2), ["conv2d"]),
        (lambda m, x: m.c(x) + x.double(), ["conv2d"]),
        (lambda m, x: F.hardtanh(m.c(x)), ["conv2d"]),
        (lambda m, x: m.c(x).relu() + x, ["conv2d + relu"]),
        (lambda m, x: (y := m.c(x), y.relu()), ["conv2d"]),
        (lambda m, x: m.c(x) + x.mul_(2), ["conv2d"]),
        (lambda m, x: m.l(m.l(x).relu()) + x, ["linear", "linear + add"]),
        # The weight is in use elsewhere, or the layout shows.
        (lambda m, x: m.l(x) + F.embedding(x[..., 0].long() * 0, m.l.weight), []),
        (lambda m, x: m.c(x).as_strided([7], [3]), []),
        (lambda m, x: (y := m.c(x), y.flatten(1).mul_(2))[0], []),
    ],
)
def test_chains(optimize, run, fused):
    norm = trained_norm(nn.BatchNorm2d, 4)
    module = optimize(run, IMAGE, c=conv(), n=norm, l=nn.Linear(5, 5), k=randn(4, 1, 1))
    assert module.changes("fused") == fused


def test_decomposed_chains(optimize):
    parts = {"c": conv(), "n": trained_norm(nn.BatchNorm2d, 4), "l": nn.Linear(100, 3)}
    run = lambda m, x: m.l(m.n(m.c(x)).relu().flatten(1)).relu()  # noqa: E731
    assert optimize(run, IMAGE, decomposed=True, **parts).changes("fused") == [
        "convolution + _native_batch_norm_legit_no_training + relu",
        "addmm + relu",
    ]


@pytest.mark.parametrize(("dtype", "tolerance"), [(torch.float64, 1e-12), (torch.bfloat16, 0.05)])
def test_other_dtypes(optimize, dtype, tolerance):
    layers = nn.Sequential(conv(), trained_norm(nn.BatchNorm2d, 4), nn.Linear(5, 2)).to(dtype)
    module = optimize(lambda m, x: m.layers(x), IMAGE.to(dtype), tolerance=tolerance, layers=layers)
    assert module.changes("fused") == ["conv2d + batch_norm", "linear"]


@pytest.mark.parametrize(
    ("size", "fields", "fused"),
    [(14, {}, "conv2d (Winograd)"), (14, {"exact": 1}, "conv2d"), (7, {}, "conv2d")],
)
def test_winograd(optimize, size, fields, fused):
    module = optimize(lambda m, x: m.c(x), randn(1, 32, size, size), fields=fields, c=conv(32))
    assert module.changes("fused") == [fused]


def test_int8(optimize):
    parts = {"fields": {"int8": 1}, "tolerance": 0.05, "l": nn.Linear(64, 64)}
    module = optimize(lambda m, x: F.gelu(m.l(x)), randn(3, 64), **parts)
    assert module.changes("fused") == ["linear + gelu (int8)"]


def test_a_result_has_the_layout_that_it_had(optimize):
    module = optimize(lambda m, x: m.c(x).view(2, -1).view(2, 4, 5, 5).relu(), IMAGE, c=conv())
    result = call("atg_value_to_tensor", invoke(module.forward, IMAGE))
    assert call("atg_is_contiguous", result)


def test_own_kernels(optimize):
    def run(m, x):
        x = F.layer_norm(F.max_pool2d(x, 2, 1), [4], m.w)
        keys = x[:, :2].transpose(2, 3).contiguous()
        masked = F.scaled_dot_product_attention(x, keys, keys, x[0, 0] > -1, enable_gqa=True)
        return masked + F.scaled_dot_product_attention(x[:, :, :3], x, x, is_causal=True).sum()

    assert optimize(run, IMAGE, w=randn(4)).changes("own kernel") == [
        "max_pool2d",
        "layer_norm",
        *["scaled_dot_product_attention"] * 2,
    ]


def test_in_place(optimize):
    module = optimize(lambda m, x: (x.exp().sin() * x).neg(), ROWS)
    assert module.changes("in place") == ["sin", "mul", "neg"]


@pytest.mark.parametrize(
    "run",
    [
        lambda m, x: (y := x.cumsum(0), y.sin(), y)[1:],
        lambda m, x: (y := x.cumsum(0))[0].sin() + y,
        lambda m, x: (y := x.cumsum(0)[0, :, :3]) * y.t(),
        lambda m, x: x.sum(0).expand(3, 3, 4).sin(),
        lambda m, x: x.sum(0) + x,
        lambda m, x: x.long().cumsum(0).sin(),
    ],
    ids=["used later", "view", "overlap", "expanded", "broadcast", "integer"],
)
def test_what_must_not_be_written_over(optimize, run):
    optimize(run, ROWS)
