"""Recorded modules repeat the host's calls, and nothing is frozen without an error."""

import concurrent.futures
import contextlib
import ctypes

import pytest
import torch
from modules import Module, load, record
from torch import randn
from torch.nn import functional as F

from interop.values import assert_agree, from_value, invoke
from support.binding import AtgError, C, call, check, raw, to_handle, to_torch

W, B, KERNEL = randn(3, 4), randn(3), randn(4, 4, 3, 3)


def from_data(*numbers):
    data = (ctypes.c_float * len(numbers))(*numbers)
    return call("atg_tensor_from_data", data, 4 * len(numbers), [len(numbers)], torch.float32, None)


def defaults(name, **fields):
    made = call(f"atg_{name}_defaults")
    for field, value in fields.items():
        setattr(made, field, value)
    return made


@contextlib.contextmanager
def mode(**fields):
    previous = call("atg_thread_mode_swap", defaults("thread_mode", **fields))
    yield
    call("atg_thread_mode_swap", previous)


def under_autocast(x):
    with mode(autocast_cpu=C.ATG_BFLOAT16, grad=0):
        y = call("atg_linear", x, W, B)
    return y, call("atg_linear", x, W, B)


def by_name(x):
    softmax = invoke(call("atg_operator_find", "aten::_softmax"), x, 1, False)
    return call("atg_value_to_tensor", softmax)


def halves(x):
    parts = call("atg_split", x, 2, 1)
    return call("atg_tensor_list_get", parts, 1), *call("atg_max_dim", x, 0)


def image(x):
    return call("atg_expand", call("atg_reshape", x, [1, 4, 2, 1]), [2, 4, 2, 6])


def layer_operations(x):
    y = call("atg_nn_conv", call("atg_cumsum", image(x), 3), KERNEL[..., :2, :2], W[0], None)
    y = call("atg_nn_batch_norm_inference", y, W[0], W[1], W[2], W[0].exp(), 1e-5, 1)
    y = call("atg_nn_bias_add", call("atg_relu", y), W[1], 1)
    return (
        call("atg_nn_avg_pool", y, [1, 2], None),
        call("atg_nn_adaptive_avg_pool", y, [1, 2], None),
        *call("atg_nn_max_pool", y, [1, 3], None),
        *call("atg_nn_adaptive_max_pool", y, [1, 2], None),
    )


def pooling_without_indices(x):
    result, values = ctypes.c_void_p(), call("atg_contiguous", image(x))
    check(
        raw.atg_nn_max_pool(ctypes.byref(result), None, values, (ctypes.c_int64 * 2)(2, 2), 2, None)
    )
    return type(x)(result.value, "atg_tensor")


def cells(x):
    gates, hidden = call("atg_tile", x, [1, 4]), call("atg_narrow", x, 1, 0, 4)
    three = call("atg_narrow", gates, 1, 0, 12)
    return (
        *call("atg_nn_lstm_cell", gates, gates, hidden, None, None)[:2],
        call("atg_nn_gru_cell", three, three, hidden, None, None)[0],
    )


def deformed(x):
    offsets = call("atg_slice", image(x), 1, 0, 2)
    return call("atg_nn_deform_conv2d", image(x), offsets, KERNEL[..., :1, :1], None, None, None)


FUNCTIONS = {
    "layer": lambda x: call("atg_gelu", call("atg_linear", x, W, B), "tanh"),
    "named outputs": lambda x: {"né": call("atg_neg", x), 'the "same"': x},
    "several results": halves,
    "fresh data": lambda x: call(
        "atg_add_", from_data(1, 2, 3, 4), call("atg_sum_dim_intlist", x, [0])
    ),
    "out": lambda x: call("atg_add_out", x, x, None, call("atg_empty", [0])),
    "indices": lambda x: call("atg_index", x, [None, call("atg_argsort", x, 1)]),
    "checked indices": lambda x: call("atg_embedding", W.T, call("atg_argmax", x, 1)),
    "fixed mask": lambda x: call("atg_index", x, [None, torch.tensor([True, False, True, True])]),
    "scalars": lambda x: call("atg_clamp", call("atg_mul_scalar", x, 2), -torch.inf, 0.5),
    "dtypes": lambda x: call("atg_to_dtype", call("atg_gt_scalar", x, 0), torch.int16),
    "shape": lambda x: call(
        "atg_view", x, [call("atg_size", x, 1), call("atg_tensor_numel", x) // 4]
    ),
    "constant read": lambda x: call("atg_mul_scalar", x, call("atg_item", call("atg_sum", W))),
    "by name": by_name,
    "autocast": under_autocast,
    "layer operations": layer_operations,
    "pooling without indices": pooling_without_indices,
    "cells": cells,
    "deformed": deformed,
}


@pytest.mark.parametrize("unoptimized", [0, 1])
@pytest.mark.parametrize("name", FUNCTIONS)
def test_here_and_in_python(name, unoptimized, tmp_path):
    module = record(FUNCTIONS[name], randn(2, 4), names=["x"], unoptimized=unoptimized)
    call("atg_module_save", module.handle, tmp_path / "m.pt2")
    in_python = torch.export.load(tmp_path / "m.pt2").module()
    for each in module, module, load(tmp_path / "m.pt2"), in_python:
        x = randn(2, 4)
        expected = FUNCTIONS[name](to_handle(x))
        if isinstance(expected, dict):
            expected = {key: to_torch(value) for key, value in expected.items()}
        torch.testing.assert_close(each(x), to_torch(expected), rtol=1e-4, atol=1e-4)


def test_a_framework_s_layers_fuse():
    def block(x):
        y = call("atg_nn_conv", x, KERNEL, None, defaults("nn_conv_options", flip_kernel=1))
        y = call("atg_nn_batch_norm_inference", y, W[0], W[1], W[2], W[0].exp(), 1e-5, 1)
        return call("atg_relu", call("atg_add", y, W[1].view(1, 4, 1, 1)))

    module = record(block, randn(1, 4, 5, 5))
    assert module.changes("fused") == ["convolution + native_batch_norm + add + relu"]
    x = randn(1, 4, 5, 5)
    torch.testing.assert_close(module(x), to_torch(block(to_handle(x))), rtol=1e-4, atol=1e-4)


def test_inputs_are_named_and_checked():
    module = record(lambda a, b: call("atg_sub", a, b), randn(2), randn(2), names=["a", "b"])
    assert_agree(module(b=B[:2], a=B[1:]), B[1:] - B[:2])
    with pytest.raises(AtgError, match='axis 0 of argument "b" is 3, but the model takes 2'):
        module(B[:2], B)


@pytest.mark.parametrize("names", [["a b"], ["lambda"], [""], ["x):\n import os #"], ["a", "b"]])
def test_wrong_names(names):
    with pytest.raises(AtgError, match="name"):
        record(lambda x: x, B, names=names)


def test_random_numbers_are_drawn_anew():
    module = record(lambda x: call("atg_add", x, call("atg_randn", [3])), B)
    assert not torch.equal(module(B), module(B))


def test_state_is_shared_and_weights_are_copied():
    total, weight = torch.zeros(3), torch.ones(3)
    module = record(lambda x: call("atg_mul", call("atg_add_", total, x), weight), torch.ones(3))
    weight.zero_()
    assert_agree(module(B), 1 + B)
    assert_agree(total, 1 + B)


def test_an_unoptimised_module_trains_the_host_s_weights():
    weight = call("atg_requires_grad_", to_handle(W))

    def function(x):
        with mode(grad=0):
            fixed = call("atg_linear", x, weight)
        return call("atg_sum", call("atg_mul", call("atg_linear", x, weight), fixed))

    module, x = record(function, randn(2, 4), unoptimized=1), randn(2, 4)
    assert len(module.tensors("parameters")) == 1
    call("atg_autograd_backward", [call("atg_value_to_tensor", invoke(module.forward, x))])
    assert_agree(to_torch(call("atg_tensor_grad", weight)), F.linear(x, W).T @ x)


def test_an_unoptimised_module_can_be_recorded():
    inner = record(lambda x: call("atg_linear", x, W, B), randn(2, 4), unoptimized=1)
    outer = record(lambda x: call("atg_value_to_tensor", invoke(inner.forward, x)), randn(2, 4))
    assert_agree(outer(x := randn(2, 4)), F.linear(x, W, B))


def through_a_write(x):
    buffer = call("atg_zeros", [2, 3])
    call("atg_copy_", call("atg_select", buffer, 0, 1), x)
    return call("atg_item", call("atg_sum", buffer))


def read_then_written(x):
    counter = to_handle(torch.zeros(()))
    call("atg_item", call("atg_add_scalar", counter, 1))
    return call("atg_add_scalar_", counter, 1)


OPTIMIZED = record(lambda x: call("atg_neg", x), B)
LAYER = call("atg_nn_prepared_linear", W.T, None, None)
UNRECORDABLE = {
    "read": to_torch,
    "item": lambda x: call("atg_item", call("atg_sum", x)),
    "equal": lambda x: call("atg_equal", x, W[:, 0]),
    "item by name": lambda x: from_value(invoke(call("atg_operator_find", "aten::item"), x)),
    "format": lambda x: call("atg_tensor_format", x),
    "pointer": lambda x: call("atg_tensor_data", x),
    "pointer to a result": lambda x: call("atg_tensor_data", call("atg_empty", [1])),
    "dlpack": lambda x: call("atg_dlpack_export", x),
    "through a write": through_a_write,
    "read then written": read_then_written,
    "random": lambda x: to_torch(call("atg_rand", [1])),
    "nonzero": lambda x: call("atg_nonzero", x),
    "where": lambda x: call("atg_where", x),
    "mask": lambda x: call("atg_index", x, [call("atg_gt_scalar", x, 0)]),
    "generator": lambda x: call(
        "atg_bernoulli", call("atg_sigmoid", x), call("atg_generator_new", None, 1)
    ),
    "backward": lambda x: call("atg_autograd_backward", [x]),
    "prepared layer": lambda x: call("atg_nn_prepared_run", LAYER, x, None),
    "optimised module": OPTIMIZED,
    "file": lambda x: call(
        "atg_checkpoint_save", call("atg_tensor_list_new", [x], ["x"]), "never.safetensors"
    ),
}


@pytest.mark.parametrize("name", UNRECORDABLE)
def test_refused_and_left_out(name):
    def function(x):
        with pytest.raises(AtgError, match="cannot be recorded") as raised:
            UNRECORDABLE[name](x)
        assert raised.value.code == C.ATG_ERR_UNSUPPORTED
        return call("atg_exp", x)

    assert_agree(record(function, randn(3))(B), B.exp())


def test_a_view_of_an_input_from_before_is_refused():
    x = to_handle(randn(3))
    view = call("atg_select", x, 0, 1)
    with pytest.raises(AtgError, match="shares memory with an input"):
        record(lambda x: call("atg_mul", x, view), x)


def test_a_task_that_changes_threads():
    def as_task(recording, function, *arguments):
        def bracketed():
            call("atg_recording_set_current", recording)
            result = call(function, *arguments)
            call("atg_recording_set_current", None)
            return result

        with concurrent.futures.ThreadPoolExecutor(1) as pool:
            return pool.submit(bracketed).result()

    x, y, weight = to_handle(randn(3)), to_handle(randn(3)), to_handle(B)
    first = as_task(None, "atg_recording_begin", [x], [])
    second = as_task(None, "atg_recording_begin", [y], [])
    doubled = as_task(first, "atg_add", x, x)
    negated = as_task(second, "atg_neg", y)
    # Other work goes on, but not with a recording's tensors.
    assert_agree(to_torch(call("atg_exp", weight)), B.exp())
    assert call("atg_tensor_numel", doubled) == 3
    for recording in None, second:
        with pytest.raises(AtgError, match="not this thread's"):
            as_task(recording, "atg_exp", doubled)
    product = as_task(first, "atg_mul", doubled, weight)
    assert_agree(Module(call("atg_recording_end", first, [product], [], None))(B), 2 * B * B)
    assert_agree(Module(call("atg_recording_end", second, [negated], [], None))(B), -B)
    with pytest.raises(AtgError, match="has ended"):
        call("atg_recording_end", first, [product], [], None)


def test_one_at_a_time_and_abandoned_on_release():
    x = to_handle(B)
    recording = call("atg_recording_begin", [x], [])
    with pytest.raises(AtgError, match="already recording"):
        call("atg_recording_begin", [x], [])
    del recording
    assert_agree(to_torch(x), B)


def test_a_recording_keeps_no_result_alive():
    def function(x):
        before = call("atg_device_live_bytes", "cpu")
        for _ in range(10):
            x = call("atg_sin", x)
        assert call("atg_device_live_bytes", "cpu") - before < 2 * 4 * 2**16
        return x

    record(function, randn(2**16))
