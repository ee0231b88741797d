"""Operators that take a Scalar give what Python's functions and methods give for a number.

The OpInfo run compares each with the same overload, but Python often chooses another.
"""

import itertools

import pytest
import torch

from conformance.calls import C_NAMES, type_of
from interop.values import invoke
from support.binding import AtgError, call, to_torch

DTYPES = (torch.float16, torch.bfloat16, torch.float32, torch.int8)
# Not one of them is a bfloat16; the second is past float16's range and the third below it.
NUMBERS = (0.9, 65537, -1e-8)
VALUES = torch.tensor([0, 2**-10, 0.25, *torch.linspace(-7, 9, 37).tolist()])


def python_form(operator):
    name, arguments = operator._schema.name.removeprefix("aten::"), operator._schema.arguments
    is_method = type_of(arguments[0]) == "Tensor" and not any(each.is_out for each in arguments)
    owners = [torch.Tensor] * is_method + [torch, torch._C._nn, torch._C._special]
    return next((getattr(each, name) for each in owners if hasattr(each, name)), None)


def parameters(operator):
    given = (each for each in operator._schema.arguments)
    return [each for each in given if type_of(each) == "number" or not each.has_default_value()]


def takes_tensors_and_numbers(operator):
    types = {type_of(each) for each in parameters(operator)}
    return types == {"Tensor", "number"} and "backward" not in operator.name()


OPERATORS = [each for each in C_NAMES if takes_tensors_and_numbers(each) and python_form(each)]
# Python crashes on it, when a fractional step goes with an `out` tensor of integers.
OPERATORS.remove(torch.ops.aten.range.out)


def arguments_for(operator, dtype, number):
    return {
        each.name: number if type_of(each) == "number" else VALUES.roll(i).to(dtype)
        for i, each in enumerate(parameters(operator))
    }


def in_python(operator, arguments):
    by_name = [
        each.name for each in parameters(operator) if each.kwarg_only or each.has_default_value()
    ]
    named = {name: arguments.pop(name) for name in by_name}
    torch.manual_seed(0)
    return python_form(operator)(*arguments.values(), **named)


def by_function(operator, arguments):
    return to_torch(call(C_NAMES[operator], **arguments))


def by_name(operator, arguments):
    result = invoke(call("atg_operator_find", operator.name()), **arguments)
    return to_torch(call("atg_value_to_tensor", result))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("route", [by_function, by_name])
def test_every_scalar_overload(route):
    compared, wrong = set(), set()
    for operator, dtype, number in itertools.product(OPERATORS, DTYPES, NUMBERS):
        try:
            expected = in_python(operator, arguments_for(operator, dtype, number))
        except (IndexError, RuntimeError, TypeError):
            continue
        # Borrowed memory cannot grow, so an `out` tensor must have its shape already.
        if not isinstance(expected, torch.Tensor) or expected.shape != VALUES.shape:
            continue
        compared.add(C_NAMES[operator])
        call("atg_random_seed", 0)
        try:
            actual = route(operator, arguments_for(operator, dtype, number))
            torch.testing.assert_close(actual, expected, rtol=0, atol=0, equal_nan=True)
        except (AssertionError, AtgError):
            wrong.add(C_NAMES[operator])
    assert wrong == set()
    assert len(compared) > 200
    assert {"atg_mul_scalar_", "atg_multiply_scalar_"} <= compared


@pytest.mark.parametrize("layout", ["atg_clone", "atg_to_sparse_csr"])
def test_a_factor_is_not_rounded_first(layout):
    x = call(layout, torch.tensor([[0, 2**-10, 0.25]], dtype=torch.float16))
    assert call("atg_tensor_is_same", call("atg_mul_scalar_", x, 65536), x)
    assert to_torch(x).tolist() == [[0, 64, 16384]]


def test_scaling_in_place_has_a_gradient():
    leaf = call("atg_requires_grad_", call("atg_ones", [2], torch.float32))
    scaled = call("atg_mul_scalar_", call("atg_clone", leaf), 3)
    call("atg_autograd_backward", [call("atg_sum", scaled)])
    assert to_torch(call("atg_tensor_grad", leaf)).tolist() == [3, 3]
