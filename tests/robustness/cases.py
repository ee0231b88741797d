"""Calls described as plain values, which print as the Python that makes them again."""

import array
import functools
import itertools
import math
from typing import NamedTuple

from support.binding import FUNCTIONS, AtgError, C, call, inputs_of, raw, to_torch


class T(NamedTuple):
    """A tensor. `fill` is a number, or a tuple that repeats through memory."""

    shape: tuple
    dtype: str = "float32"
    fill: object = (0.25, 0.75, 0.5, 0.125, 0.625)
    layout: str = "contiguous"

    def __repr__(self):
        changed = (
            f", {name}={getattr(self, name)!r}"
            for name, default in self._field_defaults.items()
            if getattr(self, name) != default
        )
        return f"T({self.shape}{''.join(changed)})"


class Same(NamedTuple):
    """The very tensor that another argument is."""

    argument: str


def floats(*shape):
    return T(shape)


def indices(*shape, fill=(0, 1)):
    return T(shape, "int64", fill)


def _strides(tensor):
    axes = list(range(len(tensor.shape)))
    slowest_first = {"transposed": axes[::-1], "channels_last": axes[:1] + axes[2:] + axes[1:2]}
    step = {"expanded": 0, "gapped": 2}.get(tensor.layout, 1)
    strides = [0] * len(axes)
    for axis in reversed(slowest_first.get(tensor.layout, axes)):
        strides[axis] = step
        step *= max(tensor.shape[axis], 1)
    return strides


def make_tensor(tensor):
    """A new handle, over a storage with no byte to spare."""
    strides = _strides(tensor)
    last = sum((size - 1) * stride for size, stride in zip(tensor.shape, strides, strict=True))
    count = last + 1 if math.prod(tensor.shape) else 0
    fill = tensor.fill if isinstance(tensor.fill, tuple) else (tensor.fill,)
    data = array.array("d", itertools.islice(itertools.cycle(fill), count)).tobytes()
    flat = call("atg_tensor_from_data", data, len(data), [count], C.ATG_FLOAT64)
    dtype = getattr(C, "ATG_" + tensor.dtype.upper())
    if tensor.dtype.startswith("q"):
        flat = call("atg_to_dtype", flat, C.ATG_FLOAT32)
        flat = call("atg_quantize_per_tensor", flat, 0.125, 0, dtype)
    else:
        flat = call("atg_to_dtype", flat, dtype)
    handle = call("atg_detach", call("atg_as_strided", flat, tensor.shape, strides, 0))
    return call("atg_to_sparse", handle) if tensor.layout == "sparse" else handle


_shared_tensor = functools.lru_cache(maxsize=256)(make_tensor)


def realise(value, written=False):
    """The value with a handle for each T. Tensors that the call only reads are shared."""
    if isinstance(value, T):
        return make_tensor(value) if written else _shared_tensor(value)
    return [realise(each, written) for each in value] if isinstance(value, list) else value


@functools.cache
def parameters_of(function):
    """The inputs, by their names in the schema."""
    return {each.get("schema_name", each["name"]): each for each in inputs_of(function)}


def outputs_of(function):
    parameters = parameters_of(function).items()
    return [name for name, p in parameters if p.get("keyword_only") and p["direction"] != "in"]


def operator_of(function):
    """`add_.Tensor` for atg_add_, and "" for a hand-written function."""
    return FUNCTIONS[function].get("schema", "").removeprefix("aten::").partition("(")[0]


class Case(NamedTuple):
    function: str
    arguments: dict
    # The arguments that differ from a valid call's.
    changed: tuple = ()

    def but(self, /, **changes):
        return Case(self.function, self.arguments | changes, (*self.changed, *changes))

    def realised(self):
        parameters = parameters_of(self.function)
        twins = {name: x.argument for name, x in self.arguments.items() if isinstance(x, Same)}
        values = {
            name: realise(value, parameters[name]["direction"] != "in" or name in twins.values())
            for name, value in self.arguments.items()
        }
        return values | {name: values[other] for name, other in twins.items()}

    def with_sized_outputs(self):
        """The same valid call, with its `out` tensors in the shapes that it gives them."""
        arguments = self.realised()
        call(self.function, **arguments)
        sized = {
            name: self.arguments[name]._replace(shape=tuple(to_torch(arguments[name]).shape))
            for name in outputs_of(self.function)
        }
        return Case(self.function, self.arguments | sized)

    def error(self):
        """Makes the call, and gives its (code, message) or None. A leaked handle fails it."""
        arguments, failure = self.realised(), None
        before = raw.atg_live_handles()
        try:
            call(self.function, **arguments)
        except AtgError as error:
            failure = error.code, str(error)
        assert raw.atg_live_handles() == before, "the call leaked a handle"
        return failure
