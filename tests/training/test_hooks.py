"""Gradient hooks and anomaly mode: one program runs on libatg and on PyTorch."""

import ctypes

import pytest
import torch
from twins import leaf

from support.binding import TYPES, AtgError, C, Handle, call, to_torch


class Ours:
    def __init__(self):
        self.callbacks = []

    def __getattr__(self, name):
        return lambda *arguments: call(f"atg_{name}", *arguments)

    def leaf(self, values):
        return leaf(torch.tensor(values))

    def halves(self, x):
        pieces = call("atg_unbind", x, 0)
        return [call("atg_tensor_list_get", pieces, i) for i in (0, 1)]

    def hook(self, tensor, function):
        def backward(context, tensors, _count, _data):
            lent = ctypes.cast(tensors, ctypes.POINTER(ctypes.c_void_p))[0]
            gradient = call("atg_tensor_retain", lent)
            if isinstance(result := function(gradient), Handle):
                call("atg_autograd_context_set_results", context, [result])

        self.callbacks.append(TYPES["atg_autograd_callback"](backward))
        given = TYPES["atg_autograd_function"](backward=self.callbacks[-1])
        given.struct_size = ctypes.sizeof(given)
        hook = call("atg_gradient_hook_new", tensor, given)
        return lambda: call("atg_gradient_hook_remove", hook)

    def backward(self, y):
        call("atg_autograd_backward", [self.sum(y)])

    def gradient(self, y, x, create_graph=False):
        options = TYPES["atg_autograd_options"](create_graph=create_graph)
        options.struct_size = ctypes.sizeof(options)
        results = call("atg_autograd_grad", [self.sum(y)], [x], None, options)
        return call("atg_tensor_list_get", results, 0)

    def read(self, tensor):
        return to_torch(tensor).tolist()


class Theirs:
    def __getattr__(self, name):
        return getattr(torch.Tensor, name)

    def leaf(self, values):
        return torch.tensor(values, requires_grad=True)

    def halves(self, x):
        return x.unbind()

    def hook(self, tensor, function):
        return tensor.register_hook(function).remove

    def backward(self, y):
        y.sum().backward()

    def gradient(self, y, x, create_graph=False):
        return torch.autograd.grad(y.sum(), x, create_graph=create_graph)[0]

    def tensor_grad(self, x):
        return x.grad

    def read(self, tensor):
        return tensor.tolist()


def in_order_until_removed(api, note):
    x = api.leaf([1.0, 2.0])
    remove = api.hook(x, api.exp)
    api.hook(x, note)
    api.hook(x, api.neg)
    for _ in range(3):
        api.backward(api.mul(x, x))
        note(api.tensor_grad(x))
        remove()


def on_a_result_that_retains_its_gradient(api, note):
    x = api.leaf([1.0, 2.0])
    y = api.exp(x)
    api.retain_grad(y)
    api.hook(y, api.sin)
    api.backward(api.mul(y, y))
    note(api.tensor_grad(y))
    note(api.tensor_grad(x))


def on_each_of_several_outputs(api, note):
    x = api.leaf([1.0, 2.0])
    first, second = api.halves(x)
    api.hook(second, api.neg)
    api.hook(first, api.exp)
    note(api.gradient(api.mul(first, second), x))


def before_and_after_a_change_in_place(api, note):
    y = api.clone(api.leaf([1.0, 2.0]))
    api.hook(y, note)
    api.sin_(y)
    api.hook(y, note)
    api.backward(y)


def on_an_input_of_grad_and_to_second_order(api, note):
    x = api.leaf([1.0, 2.0])
    remove = api.hook(x, lambda gradient: api.mul(gradient, gradient))
    first = api.gradient(api.sin(x), x, True)
    remove()
    note(first)
    note(api.gradient(first, x))


def added_after_the_graph_and_removing_itself(api, note):
    x = api.leaf([1.0, 2.0])
    graphs = [api.exp(x), api.sin(x)]
    remove = api.hook(x, lambda gradient: (remove(), note(gradient))[1])
    for y in graphs:
        api.backward(y)
    note(api.tensor_grad(x))


@pytest.mark.parametrize(
    "program",
    [
        in_order_until_removed,
        on_a_result_that_retains_its_gradient,
        on_each_of_several_outputs,
        before_and_after_a_change_in_place,
        on_an_input_of_grad_and_to_second_order,
        added_after_the_graph_and_removing_itself,
    ],
)
def test_hooks(program):
    def notes_of(api):
        notes = []
        program(api, lambda tensor: notes.append(api.read(tensor)))
        return notes

    assert notes_of(Ours()) == notes_of(Theirs()) != []


@pytest.mark.filterwarnings("ignore:Error detected in")
def test_anomaly_mode_names_the_operation_that_pytorch_names():
    def nan_gradient(api):
        x = api.leaf([0.0])
        api.backward(api.mul(api.sqrt(x), x))

    with torch.autograd.set_detect_anomaly(True), pytest.raises(RuntimeError) as expected:
        nan_gradient(Theirs())
    call("atg_autograd_set_anomaly_mode", C.ATG_ANOMALY_MODE_CHECK_NAN)
    try:
        with pytest.raises(AtgError) as refusal:
            nan_gradient(Ours())
    finally:
        call("atg_autograd_set_anomaly_mode", C.ATG_ANOMALY_MODE_OFF)
    assert str(expected.value) in str(refusal.value)
