"""The rows of docs/frameworks.md that take several calls, against each framework's formula."""

import itertools
import math

import pytest
import torch

from nn.layers import assert_gradients, assert_same, nn, op, options, randn, seeded
from support.binding import TYPES, C

NONE = 0


@pytest.fixture(autouse=True)
def seed():
    seeded(0)


def test_nnlib_gelu():
    x = randn(20)
    expected = x / 2 * (1 + torch.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)))
    assert_same(op("gelu", x, "tanh"), expected)


def test_nnlib_lp_norm_pool():
    x = randn(1, 1, 6) + 3
    means = nn("avg_pool", op("pow_tensor_scalar", x, 3), [2], None)
    expected = (x[..., ::2] ** 3 + x[..., 1::2] ** 3) ** (1 / 3)
    assert_same(op("pow_tensor_scalar", means * 2, 1 / 3), expected)


def between(row, position):
    left = min(int(position), len(row) - 2)
    return torch.lerp(row[left], row[left + 1], position - left)


def test_nnlib_upsampling_and_grid_sample_align_corners():
    row = randn(5)
    expected = torch.stack([between(row, i * 4 / 6) for i in range(7)])
    assert_same(op("upsample_linear1d", row[None, None], [7], True)[0, 0], expected)
    grid = torch.tensor([[[[i / 3 - 1, 0] for i in range(7)]]], dtype=torch.float64)
    assert_same(op("grid_sampler_2d", row.view(1, 1, 1, 5), grid, 0, 0, True)[0, 0, 0], expected)


def test_nnlib_ctc_loss():
    logits, labels, blank = randn(4, 3), [0, 1], 2
    chances = logits.softmax(1)
    total = sum(
        chances[range(4), path].prod()
        for path in itertools.product(range(3), repeat=4)
        if [each for each, _ in itertools.groupby(path) if each != blank] == labels
    )
    batch = [op("log_softmax", logits, -1)[:, None], *map(torch.tensor, ([labels], [4], [2]))]
    assert_same(op("ctc_loss", *batch, blank, NONE)[0], -total.log())


def test_burn_attention():
    query, key, value, bias = randn(1, 2, 3, 4), randn(1, 2, 5, 4), randn(1, 2, 5, 6), randn(3, 5)
    hidden = torch.arange(5).expand(3, 5) == 1
    later = torch.arange(3)[:, None] + 5 - 3 < torch.arange(5)
    scores = (query @ key.mT / 2).masked_fill(hidden | later, -math.inf) + bias
    causal = TYPES["atg_nn_attention_options"](causal=C.ATG_NN_CAUSAL_FROM_END)
    causal.struct_size = len(bytes(causal))
    actual = nn("attention", query, key, value, bias.masked_fill(hidden, -math.inf), causal)
    assert_same(actual, scores.softmax(-1) @ value)


def test_dopt_momentum():
    x, mean, variance = randn(6, 2), randn(2), randn(2).exp()
    expected = [0.9 * mean + 0.1 * x.mean(0), 0.9 * variance + 0.1 * x.var(0)]
    nn("batch_norm_training", x, None, None, mean, variance, 1 - 0.9, 1e-5, 1)
    assert_same([mean, variance], expected)


def test_ccv_batch_norm():
    x, mean, variance, eps = randn(6, 2), randn(2), randn(2).exp(), 0.01
    expected = [0.9 * mean + 0.1 * x.mean(0), 0.9 * variance + 0.1 * x.var(0, correction=0)]
    _, batch_mean, invstd = nn("batch_norm_training", x, None, None, None, None, 0, eps, 1)
    op("lerp_scalar_", mean, batch_mean, 1 - 0.9)
    op("lerp_scalar_", variance, 1 / invstd**2 - eps, 1 - 0.9)
    assert_same([mean, variance], expected)

    divisor = variance.sqrt() + eps
    tested = nn("batch_norm_inference", x, None, None, mean, divisor**2, 0, 1)
    assert_same(tested, (x - mean) / divisor)


def test_ccv_average_pool_leaves_out_padding():
    row = randn(4)
    padded = options("pool", stride=[1], padding_begin=[1], padding_end=[1], count_padding=0)
    expected = torch.stack([row[max(i - 1, 0) : i + 2].mean() for i in range(4)])
    assert_same(nn("avg_pool", row[None, None], [3], padded)[0, 0], expected)


def test_ccv_nearest_upsampling():
    row = randn(3)
    actual = op("internal_upsample_nearest_exact2d", row.view(1, 1, 1, 3), [1, 8])
    assert_same(actual[0, 0, 0], row[[int((i + 0.5) * 3 / 8) for i in range(8)]])


def test_ccv_binary_cross_entropy():
    p, t, dy = randn(3, 4).sigmoid(), (randn(3, 4) > 0).double(), randn(3)

    def loss(p):
        return ((t - 1) * (1 - p).log() - 2.5 * t * p.log()).sum(1)

    weight = 1 + (2.5 - 1) * t
    assert_same(op("binary_cross_entropy", p, t, weight, NONE).sum(1), loss(p))
    gradient = op("binary_cross_entropy_backward", dy[:, None].expand(3, 4), p, t, weight, NONE)
    assert_gradients(loss, [p], dy, [gradient])


def test_ccv_smooth_l1():
    # Every element is under beta, but only the first row's sum is.
    d = torch.tensor([[0.25, -0.5], [0.75, -0.5]], dtype=torch.float64)
    total = d.abs().sum(1)
    loss = op("where_self", total < 1, (d**2).sum(1) / 2, total - 1 / 2)
    assert loss.tolist() == [0.15625, 0.75]
    assert op("smooth_l1_loss", d, d * 0, NONE, 1.0).sum(1).tolist() == [0.15625, 0.40625]
