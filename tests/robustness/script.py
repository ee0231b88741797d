"""Writes a TorchScript model that has a method for each operator, named as its C function."""

import torch

from conformance.calls import C_NAMES


def method_source(function, operator):
    """It takes the schema's arguments, in order."""
    arguments = list(enumerate(operator._schema.arguments))
    declared = "".join(f", a{i}: {each.type.annotation_str}" for i, each in arguments)
    passed = ", ".join(f"{each.name}=a{i}" if each.kwarg_only else f"a{i}" for i, each in arguments)
    name = operator._schema.name.removeprefix("aten::")
    verb = "return " if operator._schema.returns else ""
    return f"def {function}(self{declared}):\n  {verb}torch.ops.aten.{name}({passed})\n"


def write_model(path):
    model = torch.jit.script(torch.nn.Identity())
    for operator, function in C_NAMES.items():
        # TorchScript hides these.
        if operator._schema.overload_name != "unary_out":
            model.define(method_source(function, operator))
    model.save(path)
