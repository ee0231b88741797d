"""Pooling against plain loops, PyTorch and finite differences."""

import ctypes
import math

import loops
import pytest
import torch
import torch.nn.functional as F
from layers import (
    Arrangement,
    assert_gradients,
    assert_same,
    nn,
    nn_subset,
    op,
    options,
    randn,
    refused,
    seeded,
)

from support.binding import call, to_handle


def draw_geometry(rng, rank, dilated):
    def per_axis(low, high):
        return [rng.randint(low, high) for _ in range(rank)]

    sizes, kernel = per_axis(1, 11 - 2 * rank), per_axis(1, 3 if rank == 3 else 4)
    plain = rng.random() < 0.4
    begin = [rng.randint(0, k // 2) for k in kernel] if plain else per_axis(0, 4)
    geometry = {
        "stride": per_axis(1, 3),
        "dilation": per_axis(1, 3) if dilated else [1] * rank,
        "padding_begin": begin,
        "padding_end": begin if plain else per_axis(0, 4),
        "ceil_mode": rng.randint(0, 1),
        "count_padding": rng.randint(0, 1),
    }
    if min(loops.window_counts(sizes, kernel, geometry)) < 1:
        return draw_geometry(rng, rank, dilated)
    return geometry, sizes, kernel


def draw(seed, dilated=False):
    rng = seeded(seed)
    geometry, sizes, kernel = draw_geometry(rng, 1 + seed % 3, dilated)
    arrange = Arrangement(rng)
    x = randn(arrange.batch, rng.choice([1, 2, 3, 9]), *sizes)
    given = options("pool", **geometry, channels=arrange.channels)
    return x, kernel, given, arrange, loops.sliding_windows(sizes, kernel, geometry)


def ties(shape):
    return torch.tensor([-math.inf, -math.inf, -1, 0], dtype=torch.float64)[torch.randint(4, shape)]


@pytest.mark.parametrize("seed", range(180))
def test_max(seed):
    x, kernel, given, arrange, windows = draw(seed, dilated=seed % 2)
    for data in (ties(x.shape), x):
        values, indices = nn("max_pool", arrange(data), kernel, given)
        assert_same((values, indices), tuple(map(arrange, loops.max_pool(data, *windows))), 0)

    x, dy = arrange(x), randn(*values.shape)
    dx = nn("max_pool_backward", dy, x, kernel, given)
    assert_gradients(
        lambda x: nn("max_pool", x, kernel, given)[0].nan_to_num(neginf=0), [x], dy, [dx]
    )
    saved = nn(
        "max_pool_backward_from_indices", dy, indices, x.shape, len(kernel), arrange.channels
    )
    assert_same(saved, dx)


@pytest.mark.parametrize("seed", range(180))
def test_average(seed):
    x, kernel, given, arrange, windows = draw(seed)
    x, expected = arrange(x), arrange(loops.avg_pool(x, *windows))
    assert_same(nn("avg_pool", x, kernel, given), expected)
    dy = randn(*expected.shape)
    dx = nn("avg_pool_backward", dy, x.shape, kernel, given)
    assert_gradients(lambda x: nn("avg_pool", x, kernel, given), [x], dy, [dx])


@pytest.mark.parametrize("seed", range(60))
def test_adaptive(seed):
    rng, rank = seeded(seed), 1 + seed % 3
    arrange = Arrangement(rng)
    sizes = [rng.randint(1, 6) for _ in range(rank)]
    size = [rng.randint(1, 4) if seed % 5 else 1 for _ in range(rank)]
    data, windows = (
        randn(arrange.batch, rng.randint(1, 3), *sizes),
        loops.adaptive_windows(sizes, size),
    )
    x, channels = arrange(data), arrange.channels
    dy = arrange(randn(*data.shape[:2], *size))

    for each in (ties(data.shape), data):
        values, indices = nn("adaptive_max_pool", arrange(each), size, channels)
        assert_same((values, indices), tuple(map(arrange, loops.max_pool(each, *windows))), 0)
    dx = nn("adaptive_max_pool_backward", dy, x, rank, channels)
    assert_gradients(lambda x: nn("adaptive_max_pool", x, size, channels)[0], [x], dy, [dx])
    assert_same(nn("max_pool_backward_from_indices", dy, indices, x.shape, rank, channels), dx)

    assert_same(nn("adaptive_avg_pool", x, size, channels), arrange(loops.avg_pool(data, *windows)))
    dx = nn("adaptive_avg_pool_backward", dy, x.shape, rank, channels)
    assert_gradients(lambda x: nn("adaptive_avg_pool", x, size, channels), [x], dy, [dx])


def test_defaults_are_pytorchs():
    x = randn(2, 3, 7, 8)
    assert_same(nn("max_pool", x, [2, 3], None), F.max_pool2d(x, (2, 3), return_indices=True))
    padded = options("pool", padding_begin=[1, 1], padding_end=[1, 1])
    assert_same(nn("avg_pool", x, [2, 3], padded), F.avg_pool2d(x, (2, 3), padding=1))


@pytest.mark.parametrize("seed", range(40))
def test_float32_has_pytorchs_bits(seed):
    rng, rank = seeded(seed), 1 + seed % 3
    kernel = [rng.randint(1, 4) for _ in range(rank)]
    stride = [rng.randint(1, 3) for _ in range(rank)]
    padding, ceil_mode = [rng.randint(0, k // 2) for k in kernel], rng.random() < 0.5
    x = torch.randn(2, rng.randint(1, 11), *(rng.randint(4, 40 // rank) for _ in range(rank)))
    for special in (0.0, -0.0, math.nan, -math.inf):
        x[torch.rand_like(x) < (0.3 if special == 0 else 0.02)] = special
    given = options(
        "pool", stride=stride, padding_begin=padding, padding_end=padding, ceil_mode=ceil_mode
    )

    def pytorch(name, x, **more):
        pool = getattr(F, f"{name}_pool{rank}d")
        return pool(x, kernel, stride, padding, ceil_mode=ceil_mode, **more)

    values, indices = pytorch("max", x, return_indices=True)
    without_indices, _ = nn_subset("max_pool", [True, False], x, *c_list(kernel), given)
    assert torch.equal(without_indices.view(torch.int32), values.view(torch.int32))
    assert_same(nn("max_pool", x, kernel, given), (values, indices), 0)
    assert_same(nn("avg_pool", x, kernel, given), pytorch("avg", x), 0)

    leaf, dy = call("atg_requires_grad_", to_handle(x), True), torch.randn_like(values)
    recorded, _ = call("atg_nn_max_pool", leaf, kernel, given)
    theirs = x.clone().requires_grad_()
    expected = torch.autograd.grad(pytorch("max", theirs, return_indices=True)[0], theirs, dy)
    assert_same(op("detach", recorded), values, 0)
    assert_same(op("autograd_grad", [recorded], [leaf], [dy], None), list(expected), 1e-6)


def c_list(values):
    return (ctypes.c_int64 * len(values))(*values), len(values)


def test_nan_wins_and_padding_never_does():
    x = torch.tensor([[-math.inf, math.nan, 1, -5]])
    values, indices = nn("max_pool", x, [2], options("pool", padding_begin=[3], padding_end=[1]))
    assert_same(values, torch.tensor([[-math.inf, -math.inf, math.nan, -5]]))
    assert indices.tolist() == [[-1, 0, 1, 3]]


@pytest.mark.parametrize("index", [-2, 12, 2**40, -(2**63)])
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=str)
def test_saved_index_out_of_range(index, dtype):
    dy, indices = randn(1, 1, 2).to(dtype), torch.tensor([[[0, index]]])
    with refused(f"indices include {index}, but must be from -1 to 11"):
        nn("max_pool_backward_from_indices", dy, indices, [1, 3, 4], 2, 0)


@pytest.mark.parametrize(
    ("kernel", "fields", "message"),
    [
        ([], {}, "kernel_size has 0 elements"),
        ([1] * 4, {}, "kernel_size has 4 elements"),
        ([2], {}, "input [2, 3, 5, 5] must have 3 axes, or 2 with no batch, for a 1-D layer"),
        ([2, 0], {}, "kernel_size[1] is 0"),
        ([2, 6], {}, "input [2, 3, 5, 5] and kernel_size [2, 6] give no output on spatial axis 1"),
        ([2, 2], {"stride": [-1]}, "stride[0] is -1"),
        ([2, 2], {"padding_end": [0, -1]}, "padding_end[1] is -1"),
        ([2, 2], {"ceil_mode": 2}, "ceil_mode"),
        ([2, 2], {"reserved": 1}, "reserved must be 0"),
    ],
)
@pytest.mark.parametrize("name", ["max_pool", "avg_pool"])
def test_bad_geometry(name, kernel, fields, message):
    with refused(message):
        nn(name, randn(2, 3, 5, 5), kernel, options("pool", **fields))


def test_other_refusals():
    x = randn(2, 3, 4)
    with refused("dilation[0] is 2, but an average takes only 1"):
        nn("avg_pool", x, [2], options("pool", dilation=[2]))
    with refused("must have [2, 3, 2] for input_shape [2, 3, 4] and kernel_size [2]"):
        nn("avg_pool_backward", x, x.shape, [2], None)
    with refused("output_size[0] is 0"):
        nn("adaptive_avg_pool", x, [0], 0)
    with refused("spatial_ndim is 4"):
        nn("adaptive_max_pool_backward", x, x, 4, 0)
    with refused(
        "grad_output has shape [2, 3, 4], but must have [2, 5, 4] for input_shape [2, 5, 9]"
    ):
        nn("adaptive_avg_pool_backward", x, [2, 5, 9], 1, 0)
