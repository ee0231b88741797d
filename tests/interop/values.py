"""Python's objects as tagged values, and back."""

import ctypes

import torch

from support.binding import CONSTANTS, C, Handle, call, check, raw, to_torch

MAKERS = {
    bool: "bool",
    int: "int",
    float: "real",
    complex: "scalar",
    str: "string",
    torch.Tensor: "tensor",
    torch.dtype: "dtype",
    torch.layout: "layout",
    torch.memory_format: "memory_format",
    torch.device: "device",
}


def to_value(item):
    if item is None:
        return call("atg_value_none")
    if isinstance(item, Handle):
        return item if item.type_name == "atg_value" else call("atg_value_from_tensor", item)
    if isinstance(item, dict):
        return call("atg_value_dict", [*map(to_value, item)], [*map(to_value, item.values())])
    if isinstance(item, list | tuple):
        kind = "list" if isinstance(item, list) else "tuple"
        return call(f"atg_value_{kind}", [*map(to_value, item)])
    return call(f"atg_value_from_{MAKERS[type(item)]}", item)


def _string(value):
    data, size = ctypes.c_void_p(), ctypes.c_size_t()
    check(raw.atg_value_to_string(ctypes.byref(data), ctypes.byref(size), value))
    return ctypes.string_at(data, size.value).decode()


def _constant(value, kind):
    number = call(f"atg_value_to_{MAKERS[kind]}", value)
    return next(key for key, each in CONSTANTS.items() if each == number and type(key) is kind)


def _each(function, value):
    return [from_value(call(function, value, i)) for i in range(call("atg_value_size", value))]


def keys_of(value):
    return _each("atg_value_key", value)


READERS = {
    C.ATG_VALUE_NONE: lambda value: None,
    C.ATG_VALUE_BOOL: lambda value: call("atg_value_to_bool", value),
    C.ATG_VALUE_INT: lambda value: call("atg_value_to_int", value),
    C.ATG_VALUE_REAL: lambda value: call("atg_value_to_real", value),
    C.ATG_VALUE_COMPLEX: lambda value: to_torch(call("atg_value_to_scalar", value)),
    C.ATG_VALUE_STRING: _string,
    C.ATG_VALUE_TENSOR: lambda value: to_torch(call("atg_value_to_tensor", value)),
    C.ATG_VALUE_LIST: lambda value: _each("atg_value_item", value),
    C.ATG_VALUE_TUPLE: lambda value: tuple(_each("atg_value_item", value)),
    C.ATG_VALUE_DICT: lambda value: dict(
        zip(keys_of(value), _each("atg_value_item", value), strict=True)
    ),
    C.ATG_VALUE_DTYPE: lambda value: _constant(value, torch.dtype),
    C.ATG_VALUE_OBJECT: lambda value: value,
}


def from_value(value):
    return READERS[call("atg_value_kind_of", value)](value)


def invoke(callable_, /, *args, **kwargs):
    """The result as a value."""
    arguments = [to_value(each) for each in (*args, *kwargs.values())]
    return call("atg_callable_call", callable_, arguments, [""] * len(args) + list(kwargs))


def assert_agree(actual, expected):
    """The same containers, and in them the same plain values and close tensors."""
    if isinstance(expected, torch.Tensor):
        torch.testing.assert_close(actual, expected.detach())
    elif isinstance(expected, dict):
        assert list(actual) == list(expected)
        assert_agree(list(actual.values()), list(expected.values()))
    elif isinstance(expected, list | tuple):
        assert isinstance(expected, type(actual))
        for pair in zip(actual, expected, strict=True):
            assert_agree(*pair)
    else:
        assert (type(actual), actual) == (type(expected), expected)
