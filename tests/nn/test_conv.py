"""Convolution against plain loops and finite differences."""

import itertools
import math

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
    op,
    options,
    randn,
    refused,
    restrided,
    seeded,
    thread_mode,
)

from support.binding import C, call


def draw_geometry(rng, rank):
    def per_axis(low, high):
        return [rng.randint(low, high) for _ in range(rank)]

    geometry = {
        "stride": per_axis(1, 3),
        "dilation": per_axis(1, 3) if rng.random() < 0.5 else [1] * rank,
        "padding_begin": per_axis(0, 3),
        "groups": rng.randint(1, 3),
        "transposed": rng.randint(0, 1),
        "flip_kernel": rng.randint(0, 1),
    }
    geometry["padding_end"] = geometry["padding_begin"] if rng.random() < 0.3 else per_axis(0, 3)
    limits = map(max, geometry["stride"], geometry["dilation"])
    geometry["output_padding"] = [rng.randrange(n) * geometry["transposed"] for n in limits]
    sizes, kernel = per_axis(1, 9 - 2 * rank + 2), per_axis(1, 3)
    output = loops.transposed_sizes if geometry["transposed"] else loops.window_counts
    if min(output(sizes, kernel, geometry)) < 1:
        return draw_geometry(rng, rank)
    return geometry, sizes, kernel


class Case:
    def __init__(self, seed):
        rng = seeded(seed)
        geometry, sizes, kernel = draw_geometry(rng, 1 + seed % 3)
        arrange, order = Arrangement(rng), rng.randrange(3)
        # One input channel for each group is depthwise, and the outputs are then its multiplier.
        groups, inputs, outputs = geometry["groups"], rng.randint(1, 3), rng.randint(1, 3)
        x = randn(arrange.batch, groups * inputs, *sizes)
        channels = (
            (groups * inputs, outputs) if geometry["transposed"] else (groups * outputs, inputs)
        )
        weight, bias = randn(*channels, *kernel), randn(groups * outputs)
        self.expected = arrange(loops.conv(x, weight, bias, geometry))
        self.unbiased = arrange(loops.conv(x, weight, None, geometry)) if seed % 8 == 0 else None
        self.inputs = [
            arrange(x),
            restrided(arranged_weight(weight, order), rng),
            restrided(bias, rng),
        ]
        self.dy = restrided(randn(*self.expected.shape), rng)
        self.options = options("conv", **geometry, channels=arrange.channels, weight_order=order)

    def gradients(self):
        return nn("conv_backward", self.dy, *self.inputs[:2], self.options)


@pytest.mark.parametrize("seed", range(240))
def test_random_geometry(seed):
    case = Case(seed)
    x, weight, _ = case.inputs
    assert_same(nn("conv", *case.inputs, case.options), case.expected)
    if case.unbiased is not None:
        assert_same(nn("conv", x, weight, None, case.options), case.unbiased)

    gradients = case.gradients()
    assert_gradients(lambda *args: nn("conv", *args, case.options), case.inputs, case.dy, gradients)
    assert_same(nn("conv_backward_input", case.dy, x.shape, weight, case.options), gradients[0])
    assert_same(nn("conv_backward_weight", case.dy, x, weight.shape, case.options), gradients[1])

    # float32 takes other kernels.
    singles = [each.float() for each in case.inputs]
    assert_same(nn("conv", *singles, case.options), case.expected.float(), 1e-4)
    actual = nn("conv_backward", case.dy.float(), *singles[:2], case.options)
    assert_same(actual, tuple(each.float() for each in gradients), 1e-4)


@pytest.mark.parametrize("wanted", list(itertools.product([False, True], repeat=3)))
@pytest.mark.parametrize("seed", range(6))
def test_any_subset_returned_or_accumulated(seed, wanted):
    case = Case(seed)
    gradients = [g if want else None for g, want in zip(case.gradients(), wanted, strict=True)]
    x, weight, _ = case.inputs
    assert_same(nn_subset("conv_backward", wanted, case.dy, x, weight, case.options), gradients)

    for alpha, beta, old in [(1, 1, 2.0), (0.5, -3, 2.0), (2, 0, math.nan)]:
        targets = [None if g is None else torch.full_like(g, old) for g in gradients]
        only_input, only_weight = wanted[:2] == (True, False), wanted[:2] == (False, True)
        given = (None if only_input else x, None if only_weight else weight)
        nn("conv_accumulate", *targets, case.dy, *given, alpha, beta, case.options)
        assert_same(targets, [None if g is None else alpha * g + beta * 2 for g in gradients])


def test_flipped_edge_detector():
    x = torch.tensor([1.0, 1, 1, 0, 0]).expand(1, 1, 3, 5)
    kernel = torch.tensor([-1.0, 1]).view(1, 1, 1, 2)
    assert (
        nn("conv", x, kernel, None, options("conv", flip_kernel=1))[0, 0].tolist()
        == [[0, 0, 1, 0]] * 3
    )
    assert nn("conv", x, kernel, None, None)[0, 0].tolist() == [[0, 0, -1, 0]] * 3


@pytest.mark.parametrize("rank", [1, 2, 3])
def test_channels_last_stays_row_major(rank):
    x, weight = torch.randn(2, *[6] * rank, 4), torch.randn(8, *[3] * rank, 4)
    last = options(
        "conv", channels=C.ATG_NN_CHANNELS_LAST, weight_order=C.ATG_NN_WEIGHT_CHANNELS_LAST
    )
    y = call("atg_nn_conv", x, weight, None, last)
    results = [y, *call("atg_nn_conv_backward", y, x, weight, last)]
    assert all(op("is_contiguous", each) for each in results)


@pytest.mark.parametrize("transposed", [0, 1])
def test_odd_stride_on_an_axis_of_size_one(transposed):
    x = randn(2, 3, 5, 2).movedim(3, 1)
    weight = randn(8).as_strided((2, 2, 1, 2), (4, 1, 24, 2))
    given = options("conv", transposed=transposed)
    dy = nn("conv", x, weight, None, given)
    expected = nn("conv_backward", dy, x.contiguous(), weight.contiguous(), given)
    assert_same(nn("conv_backward", dy, x, weight, given), expected)


@pytest.mark.parametrize("stride", [4097, 2**16, 2**29])
def test_stride_too_long_for_onednn(stride):
    x, weight = torch.randn(2, 4, 5, 5), torch.randn(3, 4, 5, 3)
    given = options("conv", stride=[1, stride])
    y = nn("conv", x, weight, None, given)
    assert_same(y, nn("conv", x[..., :3], weight, None, None), 1e-4)
    dx = nn("conv_backward_input", y, x.shape, weight, given)
    assert_same(dx[..., :3], nn("conv_backward_input", y, [2, 4, 5, 3], weight, None), 1e-4)
    given.transposed = 1
    assert_same(nn("conv", y, weight, None, given), dx[..., :3], 1e-4)


@pytest.mark.parametrize("width", range(3, 9))
@pytest.mark.parametrize("stride", [2, 3])
def test_strided_channel_multiplier_in_bfloat16(stride, width):
    seeded(width)
    x, weight = randn(2, 4, 5, width).bfloat16(), randn(12, 1, 3, 3).bfloat16()
    given = options("conv", stride=[1, stride], padding_begin=[1, 2], groups=4)
    expected = torch.conv2d(
        torch.nn.functional.pad(x.double(), (2, 0, 1, 0)),
        weight.double(),
        stride=(1, stride),
        groups=4,
    )
    assert_same(nn("conv", x, weight, None, given).double(), expected, 3e-2)


BAD_OPTIONS = [
    ({"stride": [1, 0]}, "stride[1] is 0, but must be from 1"),
    ({"dilation": [-1]}, "dilation[0] is -1"),
    ({"padding_begin": [-1]}, "padding_begin[0] is -1"),
    ({"padding_end": [0, 2**63 - 1]}, "padding_end[1] is 9223372036854775807"),
    ({"padding_end": [2**29]}, "on spatial axis 0 of input [2, 4, 5, 5], the padded size"),
    (
        {"dilation": [1, 3]},
        "input [2, 4, 5, 5] and weight [4, 4, 3, 3] give no output on spatial axis 1",
    ),
    ({"transposed": 1, "padding_end": [7]}, "give no output on spatial axis 0"),
    ({"transposed": 1, "stride": [2**29]}, "give too long an output on spatial axis 0"),
    ({"output_padding": [1]}, "output_padding[0] is 1, but must be 0 unless transposed"),
    ({"transposed": 1, "output_padding": [1]}, "less than the stride or the dilation"),
    ({"groups": 0}, "groups is 0"),
    (
        {"groups": 3},
        "groups is 3, but must be positive and divide the channels of input [2, 4, 5, 5]",
    ),
    (
        {"groups": 2},
        "input [2, 4, 5, 5] has 4 channels, but weight [4, 4, 3, 3] with groups 2 takes 8",
    ),
    (
        {"stride": [2, 2]},
        "grad_output has shape [2, 4, 3, 3], but must have [2, 4, 2, 2] for input",
    ),
    ({"flip_kernel": 2}, "flip_kernel"),
    ({"channels": 2}, "channels is 2"),
    ({"weight_order": -1}, "weight_order is -1"),
    ({"struct_size": 0}, "struct_size"),
]


@pytest.mark.parametrize(("fields", "message"), BAD_OPTIONS)
def test_bad_geometry_leaves_accumulators_alone(fields, message):
    x, weight, dy = randn(2, 4, 5, 5), randn(4, 4, 3, 3), randn(2, 4, 3, 3)
    targets = [torch.ones_like(each) for each in (x, weight, randn(4))]
    with refused(message):
        nn("conv_accumulate", *targets, dy, x, weight, 1, 0, options("conv", **fields))
    assert all(each.eq(1).all() for each in targets)


def test_bad_last_accumulator_leaves_the_others_alone():
    x, weight, dy = randn(2, 4, 5), randn(3, 4, 3), randn(2, 3, 3)
    with thread_mode(inference=1):
        made_in_inference = call("atg_clone", randn(3))
    for bias, message in [
        (randn(4), "grad_bias has shape [4], but must have [3] for weight [3, 4, 3]"),
        (randn(3).float(), "grad_bias is float32, but grad_output is float64"),
        (randn(1).expand(3), "grad_bias cannot be written to"),
        (made_in_inference, "grad_bias was made in inference mode"),
    ]:
        targets = [torch.ones_like(x), torch.ones_like(weight)]
        with refused(message):
            nn("conv_accumulate", *targets, bias, dy, x, weight, 1, 0, None)
        assert all(each.eq(1).all() for each in targets)


def test_bad_shapes():
    x, weight, dy = randn(2, 4, 5), randn(3, 4, 3), randn(2, 3, 3)
    with refused("input [5] must have 3 axes, or 2 with no batch, for a 1-D layer"):
        nn("conv", randn(5), weight, None, None)
    with refused("input_shape [-2, 4, 5] has a size of -2 on axis 0"):
        nn("conv_backward_input", dy, [-2, 4, 5], weight, None)
    with refused("weight_shape [3, 4] must have 3, 4 or 5 axes"):
        nn("conv_backward_weight", dy, x, [3, 4], None)
    with refused("input is NULL"):
        nn("conv_accumulate", x, weight, None, dy, None, weight, 1, 1, None)
