"""Deformable convolution against its definition and finite differences."""

import itertools
import math

import pytest
import torch
from deform_cases import CASES, Case
from layers import assert_gradients, assert_same, nn, nn_subset, options, randn, refused, seeded


def sample(image, y, x):
    """Interpolates (batch, channels, height, width) at a position for each of its planes."""
    height, width = image.shape[2:]
    total = 0
    for down, right in itertools.product((0, 1), repeat=2):
        row, column = y.detach().floor() + down, x.detach().floor() + right
        share = (1 - row + y if down else 1 + row - y) * (
            1 - column + x if right else 1 + column - x
        )
        inside = (row >= 0) & (row < height) & (column >= 0) & (column < width)
        index = (row * width + column).long() * inside
        total = total + image.flatten(2).gather(2, index.flatten(2)).view_as(y) * share * inside
    return total


def by_definition(input, offset, weight, bias, stride, dilation, padding, mask=None):
    taps = list(itertools.product(*map(range, weight.shape[2:])))
    channels, (rows, columns) = input.shape[1], offset.shape[2:]

    def per_channel(tensor):
        return tensor.repeat_interleave(channels // tensor.shape[1], 1)

    offset = per_channel(offset.unflatten(1, (-1, len(taps), 2)))
    samples = []
    for tap, (i, j) in enumerate(taps):
        y = torch.arange(rows)[:, None] * stride[0] + i * dilation[0] - padding[0]
        x = torch.arange(columns) * stride[1] + j * dilation[1] - padding[1]
        samples.append(sample(input, y + offset[:, :, tap, 0], x + offset[:, :, tap, 1]))
    samples = torch.stack(samples, 2)
    if mask is not None:
        samples = samples * per_channel(mask.unflatten(1, (-1, len(taps))))
    pointwise, groups = weight.flatten(1)[..., None, None], channels // weight.shape[1]
    return torch.conv2d(samples.flatten(1, 2), pointwise, bias, groups=groups)


@pytest.mark.parametrize("seed", range(CASES))
def test_random_geometry(seed):
    case = Case(seed)
    given = {name: each for name, each in case.tensors.items() if each is not None}
    leaves = {name: each.clone().requires_grad_() for name, each in given.items()}
    output = by_definition(**leaves, **case.geometry)
    output.backward(case.dy)
    expected_gradients = [leaves[name].grad if name in leaves else None for name in case.tensors]
    inputs, dy, gradients = case.check(output.detach(), expected_gradients)
    if case.smooth:
        assert_gradients(
            lambda *args: nn("deform_conv2d", *args, case.options), inputs, dy, gradients
        )


@pytest.mark.parametrize("which", range(5))
def test_one_gradient_alone(which):
    case = Case(1)
    arguments = (case.arrange(case.dy), *case.arranged(*case.tensors.values())[:4], case.options)
    every = nn("deform_conv2d_backward", *arguments)
    alone = nn_subset("deform_conv2d_backward", [i == which for i in range(5)], *arguments)
    assert_same(alone, [each if i == which else None for i, each in enumerate(every)])


def test_zero_offsets_convolve_a_batch_too_large_for_one_part():
    seeded(0)
    x, weight = randn(3, 32, 40, 40), randn(2, 32, 3, 3)
    given = options("conv", padding_begin=[2, 0], padding_end=[0, 1], flip_kernel=1)
    y = nn("conv", x, weight, None, given)
    offset = x.new_zeros(3, 18, *y.shape[2:])
    assert_same(nn("deform_conv2d", x, offset, weight, None, None, given), y)
    dx, _, dw, _, db = nn("deform_conv2d_backward", y, x, offset, weight, None, given)
    assert_same((dx, dw, db), nn("conv_backward", y, x, weight, given), 1e-8)


def test_wild_offsets():
    down = torch.tensor([math.inf, -math.inf, 1e30, -1e30, math.nan, 0])
    offset = torch.stack([down, down.flip(0).nan_to_num() * 0]).view(1, 2, 1, 6)
    y = nn(
        "deform_conv2d", torch.ones(1, 1, 1, 6), offset, torch.ones(1, 1, 1, 1), None, None, None
    )
    assert_same(y.flatten(), torch.tensor([0, 0, 0, 0, math.nan, 1]))


def test_refusals():
    x, weight = randn(1, 4, 3, 3), randn(2, 4, 2, 2)
    for offset, mask, message in [
        (randn(1, 7, 2, 2), None, "offset [1, 7, 2, 2] needs 8 channels for each offset group"),
        (randn(1, 24, 2, 2), None, "the groups must divide the channels of input [1, 4, 3, 3]"),
        (randn(1, 8, 3, 2), None, "offset has shape [1, 8, 3, 2], but must have [1, 8, 2, 2]"),
        (
            randn(1, 16, 2, 2),
            randn(1, 4, 2, 2),
            "mask has shape [1, 4, 2, 2], but must have [1, 8, 2, 2]",
        ),
    ]:
        with refused(message):
            nn("deform_conv2d", x, offset, weight, mask, None, None)
    with refused("cannot be transposed"):
        nn("deform_conv2d", x, x, randn(4, 4, 2, 2), None, None, options("conv", transposed=1))
    with refused("weight [2, 4, 2] must have 4 axes"):
        nn("deform_conv2d", x[..., 0], x[..., 0], weight[..., 0], None, None, None)
