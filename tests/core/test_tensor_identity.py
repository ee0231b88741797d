"""Telling tensors, and their printed values, apart."""

import re

import pytest
import torch

from support.binding import AtgError, call, to_torch


@pytest.mark.parametrize("name", ["relu_", "contiguous", "detach", "clone", "t", "squeeze"])
def test_is_same_as_in_python(name):
    theirs, ours = torch.ones(2, 2), call("atg_ones", [2, 2], torch.float32)
    expected = getattr(theirs, name)() is theirs
    assert call("atg_tensor_is_same", call(f"atg_{name}", ours), ours) == expected


def test_is_same_needs_two_tensors():
    x = call("atg_ones", [2], torch.float32)
    assert call("atg_tensor_is_same", call("atg_tensor_retain", x), x)
    with pytest.raises(AtgError, match="other is NULL"):
        call("atg_tensor_is_same", x, None)


def printed(tensor):
    text = to_torch(call("atg_tensor_format", tensor))
    return re.search(r"\[(.*?)\]", text)[1].replace(" ", "").split(",")


def test_no_more_digits_than_needed():
    values = [1234567, 1234568, 0.1, 1e6, -0.0, float("inf"), float("nan")]
    expected = ["1234567", "1234568", "0.1", "1e+06", "-0", "inf", "nan"]
    assert (
        printed(torch.tensor(values))
        == printed(torch.tensor(values, dtype=torch.float64))
        == expected
    )
    assert printed(torch.tensor([1234567 - 0.5j, 2j])) == ["1234567-0.5j", "0+2j"]


@pytest.mark.parametrize(
    "dtype", [torch.float16, torch.bfloat16, torch.float32, torch.float64, torch.complex64], ids=str
)
def test_printed_values_read_back(dtype):
    torch.manual_seed(0)
    values = torch.randint(256, [500 * dtype.itemsize], dtype=torch.uint8).view(dtype)
    values = values[values.isfinite()]
    parse = complex if dtype.is_complex else float
    assert torch.equal(torch.tensor([parse(each) for each in printed(values)], dtype=dtype), values)
