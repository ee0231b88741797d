"""Short forms of the calls that several of these tests make."""

import torch

from interop.values import invoke
from support.binding import C, call, to_torch


def owned(tensor):
    """A copy in libatg's own memory, with the same strides if they leave no gap."""
    return call("atg_clone", tensor)


def leaf(tensor):
    return call("atg_requires_grad_", owned(tensor), True)


def gradient_of(output, given, tensor):
    call("atg_autograd_backward", [output], [given])
    return to_torch(call("atg_tensor_grad", tensor))


def run(callable_, *arguments):
    return call("atg_value_to_tensor", invoke(callable_, *arguments))


def by_name(name, *arguments):
    return run(call("atg_operator_find", "aten::" + name), *arguments)


def scripted(folder, source, *arguments):
    # Models of one class share their methods.
    model = torch.jit.script(type("Model", (torch.nn.Module,), {})())
    model.define(source)
    model.save(folder / "model.pt")
    loaded = call("atg_module_load_torchscript", folder / "model.pt", C.ATG_CPU)
    return run(call("atg_module_method", loaded, "method"), *arguments)


def coo(indices, **options):
    indices = indices if isinstance(indices, torch.Tensor) else torch.tensor(indices)
    values = torch.ones(indices.shape[1])
    return call("atg_sparse_coo_tensor", indices, values, [3, 3], **options)
