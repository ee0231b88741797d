"""Derives from one call others that PyTorch's samples do not make."""

import collections
import re

import torch

from conformance.calls import C_NAMES, Call, is_dense, is_optional, type_of


def _stem(operator):
    name = operator._schema.name.removeprefix("aten::").strip("_")
    return re.sub(r"^special_|_(copy|functional|forward)$", "", name)


_RELATIVES = collections.defaultdict(list)
for _operator in C_NAMES:
    _RELATIVES[_stem(_operator)].append(_operator)


# PyTorch itself crashes if this operator's output is empty in training.
_CANNOT_GROW = {torch.ops.aten.rrelu_with_noise.out}
# PyTorch's kernels ignore these arguments' strides, and those of many `out` tensors. libatg gives
# the values of the contiguous call, as tests/robustness/test_fuzz.py checks.
_KEPT_CONTIGUOUS = re.compile(
    r"(adaptive_max_pool3d|fractional_max_pool.d)_backward indices"
    r"|quantized_batch_norm (weight|bias|mean|var)"
    r"|_weight_norm_interface\w* \w+"
    r"|conv_tbc(_backward)? \w+|view(_as_complex)?_copy self"
    r"|\w+ batch_sizes|rrelu_with_noise_? noise|native_batch_norm input"
)


def outs_of(operator):
    return [each for each in operator._schema.arguments if each.is_out]


def _first_element(tensor):
    return tensor.flatten()[0].item() if is_dense(tensor) and tensor.numel() > 0 else None


# By the type that an argument has and the type that a relative wants for it.
_CONVERSIONS = {
    ("Tensor", "number"): _first_element,
    ("number", "Tensor"): torch.tensor,
    ("float", "Tensor"): torch.tensor,
    ("int", "List[int]"): lambda value: [value],
}
_MISSING = object()


def _value_for(argument, source, conversions):
    known = {each.name: each for each in source.schema.arguments}
    value = source.arguments.get(argument.name)
    if value is None and argument.name == "generator" and conversions:
        return torch.Generator().manual_seed(7)
    if value is None and argument.name in known and not argument.has_default_value():
        value = known[argument.name].default_value
    if value is None:
        return None if argument.has_default_value() or is_optional(argument) else _MISSING
    types = type_of(known[argument.name]), type_of(argument)
    if types[0] == types[1]:
        return value
    converted = conversions[types](value) if types in conversions else None
    return _MISSING if converted is None else converted


def _rebind(source, operator, conversions, outs=()):
    """The call of `operator` that takes the source's arguments by name, or None."""
    inputs = (each for each in operator._schema.arguments if not each.is_out)
    given = {each.name: _value_for(each, source, conversions) for each in inputs}
    if any(value is _MISSING for value in given.values()):
        return None
    return Call.of(operator, **given, **dict(outs))


def relatives(source, wanted):
    """The other overloads, in-place forms and copying forms for which `wanted` holds."""
    for operator in _RELATIVES[_stem(source.operator)]:
        if operator != source.operator and not outs_of(operator) and wanted(operator):
            yield _rebind(source, operator, _CONVERSIONS)


def _blank(result, resized):
    if isinstance(result, list):
        return [_blank(each, resized=False) for each in result]
    if not is_dense(result):
        return result.clone()
    return torch.zeros(0 if resized else result.shape, dtype=result.dtype)


def out_forms(source, results, wanted, resized):
    """With `resized`, the outputs begin empty, so that the operator must grow them."""
    results = results if isinstance(results, tuple) else (results,)
    if not all(isinstance(each, torch.Tensor | list) for each in results):
        return
    for operator in _RELATIVES[_stem(source.operator)]:
        if resized and operator in _CANNOT_GROW:
            continue
        outs = outs_of(operator)
        listed = [type_of(each) != "Tensor" for each in outs]
        if listed == [isinstance(each, list) for each in results] and wanted(operator):
            blanks = [(o.name, _blank(r, resized)) for o, r in zip(outs, results, strict=True)]
            yield _rebind(source, operator, {}, blanks)


def _spread_out(tensor):
    if not is_dense(tensor) or tensor.dim() == 0:
        return tensor
    return torch.zeros(*tensor.shape, 2, dtype=tensor.dtype)[..., 1].copy_(tensor)


def non_contiguous(source):
    spread = source.map_tensors(_spread_out)
    stem = source.schema.name.removeprefix("aten::")
    outs = {each.name for each in outs_of(source.operator)}
    for name, value in source.arguments.items():
        if name in outs or _KEPT_CONTIGUOUS.fullmatch(f"{stem} {name}"):
            spread.arguments[name] = value
    return spread if any(is_dense(t) and not t.is_contiguous() for t in spread.tensors) else None


def with_defaults(source):
    optional = {each.name for each in source.schema.arguments if each.has_default_value()}
    kept = {name: value for name, value in source.arguments.items() if name not in optional}
    return Call(source.operator, kept) if optional else None
