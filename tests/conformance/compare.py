"""Makes one call through PyTorch and through libatg. The two must agree exactly."""

import dataclasses

import torch

from conformance.calls import C_NAMES, is_dense, leaves, map_leaves
from conformance.transfer import Observed, Sender, observe_handle, observe_tensor
from support.binding import DTYPES, AtgError, Handle, call, to_torch

SEED = 20
OVERLAP = "the input tensor and the written-to tensor refer to a single memory location"


class Disagreement(Exception):
    pass


@dataclasses.dataclass
class Agreement:
    # False if both refused the call.
    succeeded: bool
    # Whether any value was compared, as opposed to only empty tensors.
    has_values: bool = False
    # PyTorch's.
    results: object = None


def _written(invocation, values):
    """Of values named like the call's arguments, those that it may write to."""
    marked = (each for each in invocation.schema.arguments if each.is_write)
    return [values.get(each.name) for each in marked]


def _run_pytorch(invocation):
    seeded = map_leaves(
        torch.Generator,
        lambda g: torch.Generator().manual_seed(g.initial_seed()),
        invocation.arguments,
    )
    torch.default_generator.manual_seed(SEED)
    if any(str(each.real_type) == "ScalarType" for each in invocation.schema.returns):
        # torch.ops would give c10's number for the dtype.
        return getattr(torch, invocation.schema.name.removeprefix("aten::"))(*seeded.values())
    if invocation.operator in (torch.ops.aten.mul_.Scalar, torch.ops.aten.multiply_.Scalar):
        # These round the number first, and so differ from what Python users get.
        return seeded["self"].mul_(seeded["other"])
    return invocation.operator(**seeded)


def _observe_pytorch(invocation, results):
    dense = [each for each in invocation.tensors if is_dense(each)]
    seen = leaves([results, _written(invocation, invocation.arguments)])
    seen = map_leaves(torch.dtype, DTYPES.get, seen)
    return map_leaves(torch.Tensor, lambda tensor: observe_tensor(tensor, dense), seen)


def _unpack(result):
    if isinstance(result, Handle) and result.type_name == "atg_tensor_list":
        size = call("atg_tensor_list_size", result)
        return [call("atg_tensor_list_get", result, i) for i in range(size)]
    return result if isinstance(result, Handle) else to_torch(result)


def _observe_libatg(invocation, sent, results):
    pairs = zip(leaves(invocation.arguments), leaves(sent), strict=True)
    dense = [handle for each, handle in pairs if isinstance(each, torch.Tensor) and is_dense(each)]
    unpacked = [_unpack(each) for each in (results if isinstance(results, tuple) else [results])]
    seen = leaves([unpacked, _written(invocation, sent)])
    return map_leaves(Handle, lambda handle: observe_handle(handle, dense), seen)


def _bytes_of(tensor):
    packed = torch.empty(tensor.shape, dtype=tensor.dtype).copy_(tensor)
    return packed.view(-1).view(torch.uint8)


def _require_same(actual, expected):
    if not (isinstance(actual, Observed) and isinstance(expected, Observed)):
        if repr(actual) != repr(expected):
            raise Disagreement(f"gives {actual}, not {expected}")
        return
    for fact in ("dtype", "layout", "strides", "shares"):
        if getattr(actual, fact) != getattr(expected, fact):
            raise Disagreement(f"{fact}: {getattr(actual, fact)}, not {getattr(expected, fact)}")
    a, b = actual.values, expected.values
    if a.shape != b.shape or not torch.equal(_bytes_of(a), _bytes_of(b)):
        raise Disagreement(f"values:\n{a}\nnot\n{b}")


def _attempt(function, failures):
    try:
        return function(), None
    except failures as error:
        return None, str(error)


def compare(invocation):
    """Compares the results and the arguments written to. Raises Disagreement or gives Agreement."""
    name, invocation, sender = C_NAMES[invocation.operator], invocation.copy(), Sender()
    sent = {key: sender.send(value) for key, value in invocation.arguments.items()}
    results, refusal = _attempt(lambda: _run_pytorch(invocation), Exception)
    call("atg_random_seed", SEED)
    handles, error = _attempt(lambda: call(name, **sent), AtgError)

    # libatg may compute aside when a written tensor overlaps another argument.
    if refusal is not None and error is None and OVERLAP not in refusal:
        raise Disagreement(f"succeeds where PyTorch says: {refusal}")
    if refusal is None and error is not None:
        raise Disagreement(f"fails where PyTorch succeeds: {error}")
    if refusal is not None:
        return Agreement(succeeded=False)

    expected = _observe_pytorch(invocation, results)
    actual = _observe_libatg(invocation, sent, handles)
    if len(actual) != len(expected):
        raise Disagreement(f"gives {len(actual)} results, not {len(expected)}")
    for pair in zip(actual, expected, strict=True):
        _require_same(*pair)
    sizes = (e.values.numel() if isinstance(e, Observed) else e is not None for e in expected)
    return Agreement(succeeded=True, has_values=any(sizes), results=results)
