"""Bias and batch norm against a loop over the channels, and finite differences."""

import math

import pytest
import torch
from layers import assert_gradients, assert_same, nn, nn_subset, randn, refused, restrided, seeded

EPS = 1e-3


def draw(seed, least_ndim=2):
    rng = seeded(seed)
    shape = [rng.randint(2, 4) for _ in range(rng.randint(least_ndim, 5))]
    axis = rng.randrange(-len(shape), len(shape))
    weight, bias, mean, var = (restrided(randn(shape[axis]).abs() + 0.1, rng) for _ in range(4))
    x, dy = (restrided(randn(*shape), rng) for _ in range(2))
    return x, dy, axis, weight, bias, mean, var


def normalised(x, axis, weight, bias, mean, var):
    channels = []
    for c, values in enumerate(x.unbind(axis)):
        scale = (1 if weight is None else weight[c]) / math.sqrt(var[c] + EPS)
        channels.append((values - mean[c]) * scale + (0 if bias is None else bias[c]))
    return torch.stack(channels, axis)


@pytest.mark.parametrize("seed", range(20))
def test_bias(seed):
    x, dy, axis, _, bias, *_ = draw(seed, least_ndim=1)
    expected = torch.stack([each + b for each, b in zip(x.unbind(axis), bias, strict=True)], axis)
    assert_same(nn("bias_add", x, bias, axis), expected)
    assert_gradients(
        lambda b: nn("bias_add", x, b, axis), [bias], dy, [nn("bias_backward", dy, axis)]
    )


@pytest.mark.parametrize("seed", range(40))
def test_training(seed):
    x, dy, axis, weight, bias, running_mean, running_var = draw(seed)
    weight, bias = weight if seed % 3 else None, bias if seed % 4 else None
    count = x.numel() // x.shape[axis]
    mean = torch.stack([each.sum() / count for each in x.unbind(axis)])
    squares = torch.stack([((each - mean[c]) ** 2).sum() for c, each in enumerate(x.unbind(axis))])
    expected = (
        0.75 * running_mean + 0.25 * mean,
        0.75 * running_var + 0.25 * squares / (count - 1),
    )

    y, *saved = nn(
        "batch_norm_training", x, weight, bias, running_mean, running_var, 0.25, EPS, axis
    )
    assert_same(y, normalised(x, axis, weight, bias, mean, squares / count))
    assert_same(saved, [mean, (squares / count + EPS).rsqrt()])
    assert_same((running_mean, running_var), expected)

    def forward(*args):
        return nn("batch_norm_training", *args, None, None, 0, EPS, axis)[0]

    gradients = nn("batch_norm_training_backward", dy, x, weight, *saved, EPS, axis)
    assert_gradients(forward, [x, weight, bias], dy, gradients)
    wanted = [bool(seed >> bit & 1) for bit in range(3)]
    recomputed = nn_subset(
        "batch_norm_training_backward", wanted, dy, x, weight, None, None, EPS, axis
    )
    assert_same(
        recomputed, [g if want else None for g, want in zip(gradients, wanted, strict=True)]
    )


@pytest.mark.parametrize("seed", range(30))
def test_inference(seed):
    x, dy, axis, weight, bias, mean, var = draw(seed)
    inputs = [x, weight if seed % 3 else None, bias if seed % 4 else None]

    def forward(*args):
        return nn("batch_norm_inference", *args, mean, var, EPS, axis)

    assert_same(forward(*inputs), normalised(x, axis, *inputs[1:], mean, var))
    gradients = nn("batch_norm_inference_backward", dy, *inputs[:2], mean, var, EPS, axis)
    assert_gradients(forward, inputs, dy, gradients)


def test_float32_vectors_beside_bfloat16_data():
    x = torch.tensor([[1.0], [4]], dtype=torch.bfloat16)
    weight, mean, var = torch.tensor([[3.0], [1000], [1000]])
    y, *saved = nn("batch_norm_training", x, weight, None, mean, var, 0.001, 0, 1)
    assert y.tolist() == [[-3], [3]]
    assert_same((mean, var), torch.tensor([[999.0025], [999.0045]]).unbind(), 1e-7)
    gradients = nn("batch_norm_training_backward", y, x, weight, *saved, 0, 1)
    assert [each.dtype for each in gradients] == [torch.bfloat16, torch.float32, torch.float32]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"weight": randn(2)}, "weight has shape [2], but must have [3] for input [2, 3]"),
        ({"bias": randn(3, 1)}, "bias has shape [3, 1]"),
        ({"running_var": randn(4)}, "running_var has shape [4]"),
        ({"running_var": None}, "running_var is NULL"),
        ({"running_var": randn(1).expand(3)}, "running_var cannot be written to"),
        ({"input": randn(1, 3)}, "input [1, 3] needs at least 2 values in each channel"),
        ({"input": randn(2, 0)}, "weight has shape [3], but must have [0]"),
        ({"axis": 2}, "channel_axis is 2, which is not an axis of input [2, 3]"),
        ({"axis": -3}, "channel_axis is -3"),
        ({"momentum": math.nan}, "momentum is nan"),
        ({"eps": -1}, "eps is -1"),
    ],
)
def test_refusal_leaves_the_statistics_alone(change, message):
    mean = torch.ones(3, dtype=torch.float64)
    arguments = {"input": randn(2, 3), "weight": randn(3), "bias": randn(3), "running_mean": mean}
    arguments |= {"running_var": randn(3), "momentum": 0.1, "eps": EPS, "axis": 1}
    with refused(message):
        nn("batch_norm_training", *(arguments | change).values())
    assert mean.tolist() == [1, 1, 1]
