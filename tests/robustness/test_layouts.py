"""Strided and overlapping arguments give the values that separate, contiguous ones give."""

import itertools

import pytest
import torch
from torch.nn import functional
from torch.testing import assert_close

from robustness.calls import by_name, gradient_of, owned, scripted
from support.binding import call, to_handle, to_torch


def stored_as(tensor, order):
    """The same values, with the axes in memory in this order, those of length 1 too."""
    strides = torch.empty([tensor.shape[axis] for axis in order]).stride()
    strides = [strides[order.index(axis)] for axis in range(tensor.dim())]
    return torch.empty_strided(tensor.shape, strides, dtype=tensor.dtype).copy_(tensor)


NORMS = {
    "atg_batch_norm": (0, 2, 3),
    "atg_instance_norm": (2, 3),
    "atg_nn_batch_norm_training": (0, 2, 3),
}


@pytest.mark.parametrize("shape", [(1, 4, 4, 4), (1, 4, 1, 3), (4, 2, 1, 2), (3, 2, 5, 1)])
@pytest.mark.parametrize("function", NORMS)
def test_a_normalisation_has_the_gradient_of_its_formula_in_every_layout(function, shape):
    x, given = torch.randn(shape, requires_grad=True), torch.randn(shape)
    variance, mean = torch.var_mean(x, NORMS[function], correction=0, keepdim=True)
    wanted = (x - mean) / (variance + 0.01).sqrt()
    wanted.backward(given)
    orders = list(itertools.permutations(range(4)))
    options = (0.1, 0.01, 1) if "_nn_" in function else (True, 0.1, 0.01, False)
    for x_order, gradient_order in itertools.product(orders, orders):
        ours = call("atg_requires_grad_", to_handle(stored_as(x.detach(), x_order)), True)
        y = call(function, ours, None, None, None, None, *options)
        y = y[0] if isinstance(y, tuple) else y
        found = to_torch(y), gradient_of(y, stored_as(given, gradient_order), ours)
        assert all(map(lambda a, b: (a - b).abs().max() < 1e-3, found, (wanted, x.grad)))


@pytest.mark.parametrize(
    ("function", "reference", "options"),
    [
        ("atg_gelu_out", functional.gelu, ()),
        ("atg_avg_pool3d_out", functional.avg_pool3d, ([2, 2, 2],)),
        ("atg_adaptive_avg_pool3d_out", functional.adaptive_avg_pool3d, ([3, 3, 3],)),
        ("atg_reflection_pad2d_out", lambda x, pad: functional.pad(x, pad, "reflect"), ([1] * 4,)),
    ],
)
def test_a_strided_out_tensor_gets_its_values_and_keeps_its_gaps(function, reference, options):
    x = torch.randn(3, 6, 6, 6)
    wanted = reference(x, *options)
    pairs = torch.full((*wanted.shape, 2), 77.0)
    call(function, x, *options, out=pairs[..., 0])
    assert_close(pairs, torch.stack([wanted, torch.full_like(wanted, 77)], -1))


@pytest.mark.parametrize("route", ["function", "name", "model"])
def test_an_out_tensor_may_be_an_input(route, tmp_path):
    a, b = torch.randn(64, 64), torch.randn(64, 64)
    ours = owned(a)
    if route == "function":
        call("atg_mm_out", ours, b, out=ours)
    elif route == "name":
        by_name("mm.out", ours, b, ours)
    else:
        scripted(tmp_path, "def method(self, a, b):\n  return torch.mm(a, b, out=a)\n", ours, b)
    assert_close(to_torch(ours), a @ b)


def test_two_borrowed_tensors_over_one_buffer_are_seen_to_overlap():
    a, b = torch.randn(64, 64), torch.randn(64, 64)
    wanted = a @ b
    call("atg_mm_out", a, b, out=a)
    assert_close(a, wanted)


def test_a_memory_format_never_takes_a_tensor_out_of_its_storage():
    x = call("atg_as_strided", owned(torch.arange(5.0)), [3, 3], [1, 1])
    call("atg_resize_", x, [3, 3], torch.contiguous_format)
    assert to_torch(x).tolist() == [[0, 1, 2], [1, 2, 3], [2, 3, 4]]


def test_batch_norm_backward_takes_strided_statistics():
    x, given = torch.randn(2, 2, 6, 3, 3)
    x, given = (each.contiguous(memory_format=torch.channels_last) for each in (x, given))
    mean, invstd = torch.rand(6, 2).unbind(1)
    rest = True, 1e-5, [True, True, True]
    found = call("atg_native_batch_norm_backward", given, x, None, None, None, mean, invstd, *rest)
    saved = mean.contiguous(), invstd.contiguous()
    wanted = torch.ops.aten.native_batch_norm_backward(given, x, None, None, None, *saved, *rest)
    assert_close(to_torch(found[0]), wanted[0])
