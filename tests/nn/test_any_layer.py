"""The rules that hold for every layer function: dtypes, empty batches, modes and bad tensors."""

import re

import pytest
import torch
from layers import (
    assert_gradients,
    assert_same,
    nn,
    op,
    options,
    randn,
    refused,
    seeded,
    thread_mode,
)

from support.binding import ABI, FUNCTIONS, AtgError, C, call, inputs_of, to_handle
from support.paths import ROOT


def windowed_calls(batch, rank, channels, end):
    """Kernels of 2, over 4 elements padded by 1 and `end`."""

    def data(size, count=2):
        last = channels == C.ATG_NN_CHANNELS_LAST
        return randn(batch, *[size] * rank, count) if last else randn(batch, count, *[size] * rank)

    fields = {"padding_begin": [1] * rank, "padding_end": [end] * rank, "channels": channels}
    conv, pool = options("conv", **fields), options("pool", stride=[1] * rank, **fields)
    kernel, size = [2] * rank, [4 + end] * rank
    x, y, weight, bias = data(4), data(4 + end), randn(2, 2, *kernel), randn(2)
    # Quarters are exact in every dtype, so no rounding can move a maximum or cross a kink.
    x, offset, mask = (x * 4).round() / 4, (data(4 + end, 8) * 4).round() / 4, data(4 + end, 4)
    yield "conv", x, weight, bias, conv
    yield "conv", x, weight, bias, options("conv", transposed=1, **fields)
    yield "conv_backward", y, x, weight, conv
    yield "conv_backward_input", y, x.shape, weight, conv
    yield "conv_backward_weight", y, x, weight.shape, conv
    yield "conv_accumulate", x.clone(), weight.clone(), bias.clone(), y, x, weight, 1, 1, conv
    yield "max_pool", x, kernel, pool
    yield "max_pool_backward", y, x, kernel, pool
    yield "max_pool_backward_from_indices", y, torch.randint(4, y.shape), x.shape, rank, channels
    yield "avg_pool", x, kernel, pool
    yield "avg_pool_backward", y, x.shape, kernel, pool
    yield "adaptive_max_pool", x, size, channels
    yield "adaptive_max_pool_backward", y, x, rank, channels
    yield "adaptive_avg_pool", x, size, channels
    yield "adaptive_avg_pool_backward", y, x.shape, rank, channels
    if rank == 2:
        yield "deform_conv2d", x, offset, weight, mask, bias, conv
        yield "deform_conv2d_backward", y, x, offset, weight, mask, conv


def other_calls(batch):
    def positive():
        return randn(2).abs() + 1

    x, dy = randn(batch, 2, 3), randn(batch, 2, 3)
    yield "bias_add", x, randn(2), 1
    yield "bias_backward", dy, 1
    yield "activate", x, C.ATG_NN_ACTIVATION_MISH
    yield "activate_backward", dy, x, C.ATG_NN_ACTIVATION_MISH
    yield "softmax", x, 1, False
    yield "softmax_backward", dy, x.softmax(1), 1, False
    if batch > 0:
        yield "batch_norm_training", x, randn(2), randn(2), randn(2), positive(), 0.1, 1e-5, 1
        yield "batch_norm_training_backward", dy, x, randn(2), randn(2), positive(), 1e-5, 1
    yield "batch_norm_inference", x, randn(2), randn(2), randn(2), positive(), 1e-5, 1
    yield "batch_norm_inference_backward", dy, x, randn(2), randn(2), positive(), 1e-5, 1

    yield "layer_norm", x, randn(3), randn(3), 1e-5
    yield "rms_norm", x, randn(3), 1e-5
    yield "attention", randn(batch, 4, 3, 2), *randn(2, batch, 2, 5, 2), randn(3, 5), None

    state = randn(batch, 2)
    yield "gru_cell", randn(batch, 6), randn(batch, 6), state, randn(6), randn(6)
    yield "gru_cell_backward", state, randn(batch, 10)
    yield "lstm_cell", randn(batch, 8), randn(batch, 8), state, randn(8), randn(8)
    yield "lstm_cell_backward", *randn(4, batch, 2), randn(batch, 8)

    rows = randn(batch, 5).relu().to_sparse()
    yield "sparse_linear", rows, randn(2, 5), randn(2)
    yield "sparse_linear_accumulate", randn(2, 5), randn(2), state, rows, randn(2, 5), 1, 0.1
    yield "sparse_linear_zero_grad", randn(2, 5), randn(2), rows
    yield "sparse_linear_update", randn(2, 5), randn(2), randn(2, 5), randn(2), rows, 0.1


def one_of_each():
    seeded(0)
    return [*windowed_calls(2, 2, C.ATG_NN_CHANNELS_FIRST, 0), *other_calls(2)]


def every_path(batch):
    seeded(0)
    forms = [(rank, channels, end) for rank in (1, 2, 3) for channels in (0, 1) for end in (0, 1)]
    return [*(each for form in forms for each in windowed_calls(batch, *form)), *other_calls(batch)]


def each_call(calls):
    return pytest.mark.parametrize("layer", calls, ids=lambda each: each[0])


def handle(value, dtype=torch.float64):
    """A tensor as a handle to a copy; anything else as it is."""
    if not isinstance(value, torch.Tensor):
        return value
    if value.is_sparse:
        return call("atg_to_sparse", value.to_dense().to(dtype))
    return to_handle(value.to(dtype if value.is_floating_point() else value.dtype, copy=True))


def effects(layer, dtype):
    """The results, then the arguments that were written to."""
    name, *arguments = layer
    handles = [handle(each, dtype) for each in arguments]
    results = nn(name, *handles)
    results = [results] if torch.is_tensor(results) else list(results or ())
    parameters = zip(inputs_of(f"atg_nn_{name}"), handles, strict=True)
    return results + [op("detach", h) for p, h in parameters if p["direction"] not in ("in", "out")]


def test_these_are_all_the_functions():
    layers = {name for name in FUNCTIONS if re.match(r"atg_nn_(?!prepared|.*_defaults$)", name)}
    assert {f"atg_nn_{name}" for name, *_ in one_of_each()} == layers


@pytest.mark.parametrize("page", ["layers.md", "frameworks.md"])
def test_docs_name_only_what_exists(page):
    known = {each["name"] for kind in ("functions", "structs", "enums") for each in ABI[kind]}
    named = set(re.findall(r"`(atg_\w+)[`(]", (ROOT / "docs" / page).read_text()))
    assert named
    assert named - known == set()


@each_call(every_path(2))
def test_narrow_dtypes(layer):
    expected = effects(layer, torch.float64)
    for dtype, tolerance in [(torch.float32, 1e-5), (torch.float16, 4e-3), (torch.bfloat16, 3e-2)]:
        actual = effects(layer, dtype)
        assert actual[0].dtype == dtype
        for narrow, wide in zip(actual, expected, strict=True):
            assert_same(narrow.double(), wide.double(), tolerance * max(wide.abs().max().item(), 1))


@each_call(every_path(0))
def test_empty_batch(layer):
    name = layer[0]
    results = effects(layer, torch.float32)
    if "backward" in name:
        assert all(each.eq(0).all() for each in results)
    elif not name.startswith("sparse_linear_"):
        assert len(results[0]) == 0


@each_call([each for each in every_path(2) if not re.search("accumulate|linear_", each[0])])
def test_no_value_is_read_on_another_device(layer):
    # A meta tensor has no values, so a call that would wait for a GPU fails on it.
    name, *arguments = layer
    moved = [
        call("atg_to_device", handle(a), "meta", a.dtype) if torch.is_tensor(a) else a
        for a in arguments
    ]
    results = call(f"atg_nn_{name}", *moved)
    first = results[0] if isinstance(results, tuple) else results
    on_cpu = call("atg_empty_like", first, device="cpu")
    assert op("detach", on_cpu).shape == effects(layer, torch.float64)[0].shape


@each_call(one_of_each())
def test_modes_change_no_value(layer):
    expected = effects(layer, torch.float32)
    for mode in ({"autocast_cpu": C.ATG_BFLOAT16}, {"inference": 1, "grad": 0}):
        with thread_mode(**mode):
            assert_same(effects(layer, torch.float32), expected, 0)


@each_call(
    [each for each in one_of_each() if not re.search("backward|accumulate|linear_", each[0])]
)
def test_autograd_follows_a_forward_function(layer):
    name, *arguments = layer
    # Nudged off the ties and kinks.
    arguments = [
        a + randn(*a.shape) / 100 if torch.is_tensor(a) and not a.is_sparse else a
        for a in arguments
    ]
    index = 1 if name == "sparse_linear" else 0

    def forward(value):
        results = call(
            f"atg_nn_{name}", *map(handle, [*arguments[:index], value, *arguments[index + 1 :]])
        )
        return results[0] if isinstance(results, tuple) else results

    leaf = call("atg_requires_grad_", handle(arguments[index]), True)
    y = forward(leaf)
    dy = torch.randn_like(op("detach", y))
    gradient = op("autograd_grad", [y], [leaf], [dy], None)[0]
    assert_gradients(lambda x: op("detach", forward(x)), [arguments[index]], dy, [gradient])


def spoiled(tensor):
    """Handles that are each wrong in one way."""
    dense = tensor.to_dense()
    yield call("atg_to_dtype", handle(tensor), torch.int32)
    yield call("atg_empty", dense.shape, dtype=dense.dtype, device="meta")
    yield handle(dense) if tensor.is_sparse else call("atg_to_sparse", dense)
    yield handle(dense[None, None, None, None])
    yield handle(dense.new_zeros(()))
    yield handle(dense.repeat([3] * dense.ndim))


# A norm's input may have more leading axes, and a mask of one number broadcasts.
HARMLESS = {("layer_norm", 0, 3), ("rms_norm", 0, 3), ("attention", 3, 4)}


@each_call([each for each in one_of_each() if sum(map(torch.is_tensor, each)) > 1])
def test_each_bad_tensor_is_refused_and_nothing_changes(layer):
    name, *arguments = layer
    for index, argument in enumerate(arguments):
        for way, bad in enumerate(spoiled(argument) if torch.is_tensor(argument) else []):
            if (name, index, way) in HARMLESS:
                continue
            handles = [bad if i == index else handle(each) for i, each in enumerate(arguments)]
            with pytest.raises(AtgError) as raised:
                call(f"atg_nn_{name}", *handles)
            assert raised.value.code in (C.ATG_ERR_INVALID_ARGUMENT, C.ATG_ERR_UNSUPPORTED)
            # ATen's own messages name no argument of ours.
            names = [each["name"] for each in inputs_of(f"atg_nn_{name}")]
            assert str(raised.value).split()[1] in names
            for i, (before, after) in enumerate(zip(arguments, handles, strict=True)):
                if i != index and torch.is_tensor(before):
                    assert_same(op("detach", after), before.to_dense(), 0)


def test_integers_are_unsupported():
    with refused("input is int64, but layers take float16", C.ATG_ERR_UNSUPPORTED):
        nn("max_pool", torch.ones(1, 4, dtype=torch.int64), [2], None)
