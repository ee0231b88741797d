"""Deformable convolution against torchvision and finite differences."""

import math
import os
import subprocess
from pathlib import Path

import loops
import pytest
import torch
from layers import (
    Arrangement,
    arranged_weight,
    assert_gradients,
    assert_same,
    nn,
    nn_subset,
    options,
    randn,
    refused,
    restrided,
    seeded,
)

CASES = 48


class Case:
    """Tensors in torchvision's axes, and the same in a drawn arrangement."""

    def __init__(self, seed):
        rng = self.rng = seeded(seed)
        stride, dilation, kernel = ([rng.randint(1, high) for _ in range(2)] for high in (2, 2, 3))
        padding, sizes = (
            [rng.randint(0, 2) for _ in range(2)],
            [rng.randint(5, 8) for _ in range(2)],
        )
        self.geometry = {"stride": stride, "dilation": dilation, "padding": padding}
        fields = {
            "stride": stride,
            "dilation": dilation,
            "padding_begin": padding,
            "padding_end": padding,
        }
        output = loops.window_counts(sizes, kernel, fields)
        self.arrange, self.order = Arrangement(rng), rng.randrange(3)
        batch, groups, offset_groups = self.arrange.batch, rng.randint(1, 3), rng.randint(1, 3)
        channels = math.lcm(groups, offset_groups) * rng.randint(1, 2)
        outputs, taps = groups * rng.randint(1, 2), offset_groups * math.prod(kernel)
        offset = 2 * randn(batch, 2 * taps, *output)
        # Whole offsets, such as the zeros that training starts from, land on the kinks.
        self.smooth = seed % 4 != 0
        self.tensors = {
            "input": randn(batch, channels, *sizes),
            "offset": offset if self.smooth else offset.round(),
            "weight": randn(outputs, channels // groups, *kernel),
            "mask": randn(batch, taps, *output) if seed % 3 else None,
            "bias": randn(outputs),
        }
        self.dy = randn(batch, outputs, *output)
        self.options = options(
            "conv", **fields, groups=groups, channels=self.arrange.channels, weight_order=self.order
        )

    def arranged(self, x, offset, weight, mask, bias):
        weight = restrided(arranged_weight(weight, self.order), self.rng)
        mask = None if mask is None else self.arrange(mask)
        return [self.arrange(x), self.arrange(offset), weight, mask, bias]


@pytest.fixture(scope="module")
def references(tmp_path_factory):
    file = tmp_path_factory.mktemp("torchvision") / "cases.pt"
    torch.save([(case.tensors, case.geometry, case.dy) for case in map(Case, range(CASES))], file)
    script = Path(__file__).with_name("torchvision_reference.py")
    environment = os.environ | {"PYTHONPATH": os.environ["ATG_TEST_TORCHVISION"]}
    subprocess.run(
        [os.environ["ATG_TEST_TORCHVISION_PYTHON"], script, file], env=environment, check=True
    )
    return torch.load(file)


@pytest.mark.parametrize("seed", range(CASES))
def test_random_geometry(seed, references):
    case, (expected, expected_gradients) = Case(seed), references[seed]
    inputs, dy = case.arranged(*case.tensors.values()), case.arrange(case.dy)
    assert_same(nn("deform_conv2d", *inputs, case.options), case.arrange(expected))
    gradients = nn("deform_conv2d_backward", dy, *inputs[:4], case.options)
    assert_same(gradients, case.arranged(*expected_gradients))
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
