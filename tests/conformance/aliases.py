"""Finds results that share an argument's memory without atg.json saying so."""

import collections
import contextlib
import functools
import itertools

import torch

from conformance.calls import C_NAMES, Call, is_dense, is_optional, leaves, type_of
from conformance.transfer import Sender
from interop.values import invoke
from support.binding import FUNCTIONS, AtgError, C, Handle, call, inputs_of

# For each operator, how many calls are tried as they are, and how many with nothing to do.
PLAIN_CALLS, IDLE_CALLS = 12, 2
ROWS, COLUMNS = ("crow_indices", "col_indices", "values"), ("ccol_indices", "row_indices", "values")
SPARSE_PARTS = {
    C.ATG_LAYOUT_SPARSE_COO: ("_indices", "_values"),
    C.ATG_LAYOUT_SPARSE_CSR: ROWS,
    C.ATG_LAYOUT_SPARSE_BSR: ROWS,
    C.ATG_LAYOUT_SPARSE_CSC: COLUMNS,
    C.ATG_LAYOUT_SPARSE_BSC: COLUMNS,
}


def _part(tensor, name):
    part = call("atg_operator_find", f"aten::{name}")
    return call("atg_value_to_tensor", invoke(part, tensor))


def _dense_parts(value):
    if isinstance(value, list):
        return [part for each in value for part in _dense_parts(each)]
    if not isinstance(value, Handle) or value.type_name not in ("atg_tensor", "atg_tensor_list"):
        return []
    if value.type_name == "atg_tensor_list":
        size = call("atg_tensor_list_size", value)
        return _dense_parts([call("atg_tensor_list_get", value, i) for i in range(size)])
    layout = call("atg_tensor_layout", value)
    if layout == C.ATG_LAYOUT_STRIDED:
        return [value]
    return [_part(value, name) for name in SPARSE_PARTS.get(layout, ())]


def _send_apart(value):
    """No two of the tensors share memory, whatever the sample's did."""
    if isinstance(value, list):
        return [_send_apart(each) for each in value]
    return Sender().send(value)


def _corner(tensor, sizes):
    return tensor[tuple(slice(size) for size in sizes)].contiguous()


# Tensors that an operator may find to be its answer already.
_TRIVIAL_FORMS = (
    lambda t: t.contiguous(),
    lambda t: t.flatten()[0],
    lambda t: t.flatten(),
    lambda t: _corner(t, [1] * t.dim()),
    lambda t: _corner(t, [0]),
    lambda t: t.to(torch.int64),
    lambda t: t.to(torch.bool) if t.is_floating_point() else t,
    lambda t: t.to(torch.complex64) if t.is_floating_point() else t.to(torch.float32),
    lambda t: t.to_sparse(),
    lambda t: t.to_sparse_csr(),
)


def _tensor_forms(source):
    yield source
    if not all(map(is_dense, source.tensors)):
        return
    for form in _TRIVIAL_FORMS:
        with contextlib.suppress(IndexError, RuntimeError):
            yield source.map_tensors(form)


def _idle_values(argument, value, first):
    count = len(value) if isinstance(value, list) else 1
    shape = list(first.shape)
    by_type = {
        "bool": [False, True],
        "int": [0, 1, *shape[-1:]],
        "float": [0.0, 1.0],
        "number": [0, 1],
        "List[int]": [[], [0] * count, [1] * count, shape, shape[-count:]],
        "List[float]": [[1.0] * count],
        "List[Tensor]": [value[:1]] if isinstance(value, list) else [],
    }
    by_real_type = {"ScalarType": [first.dtype], "Layout": [first.layout], "MemoryFormat": []}
    real_type = str(argument.real_type).removeprefix("Optional[").removesuffix("]")
    values = by_real_type.get(real_type, by_type.get(type_of(argument), []))
    return [each for each in values + [None] * is_optional(argument) if each != value]


def _idle_options(source, sent):
    """The arguments as they are, and with one, or every list of integers, asking for no change."""
    yield sent
    first = source.tensors[0]
    for argument in source.schema.arguments:
        for value in _idle_values(argument, sent.get(argument.name), first):
            yield sent | {argument.name: value}
    lists = [each.name for each in source.schema.arguments if type_of(each) == "List[int]"]
    yield sent | {name: [0 if "pad" in name else 1] for name in lists}


@functools.cache
def _always_allocates(operator):
    # Only structured operators have this kernel. The dispatcher makes their results for them.
    key = "CompositeExplicitAutogradNonFunctional"
    return torch._C._dispatch_has_kernel_for_dispatch_key(operator.name(), key)


class AliasSearch:
    def __init__(self):
        # By function and result, the arguments that it was seen to share memory with.
        self.seen = collections.defaultdict(set)
        self._tried = collections.defaultdict(set)

    def add(self, source: Call):
        """Takes a call that succeeds."""
        tried = self._tried[source.operator]
        outline = tuple((each.dim(), each.layout, each.dtype) for each in source.tensors)
        if not outline or outline in tried or len(tried) == PLAIN_CALLS:
            return
        tried.add(outline)
        is_functional = not source.schema.is_mutable
        varied = (
            is_functional and len(tried) <= IDLE_CALLS and not _always_allocates(source.operator)
        )
        for form in _tensor_forms(source) if varied else [source]:
            with contextlib.suppress(AtgError):
                sent = {name: _send_apart(value) for name, value in form.arguments.items()}
                parts = {name: _dense_parts(value) for name, value in sent.items()}
                for arguments in _idle_options(form, sent) if varied else [sent]:
                    with contextlib.suppress(AtgError):
                        self._try(C_NAMES[source.operator], arguments, parts)

    def _try(self, name, arguments, parts):
        values = call(name, **arguments)
        results = (each for each in FUNCTIONS[name]["parameters"] if each["direction"] == "out")
        for result, value in zip(results, leaves([values]), strict=False):
            for made, argument in itertools.product(_dense_parts(value), parts):
                if any(call("atg_tensor_shares_storage", made, each) for each in parts[argument]):
                    self.seen[name, result["name"]].add(argument)

    def missing_lines(self):
        """What tools/ledger/aliases.txt lacks."""
        for (name, result), arguments in sorted(self.seen.items()):
            facts = next(each for each in FUNCTIONS[name]["parameters"] if each["name"] == result)
            declared = {facts.get("aliases"), *facts.get("also_aliases", [])}
            shared = (p for p in inputs_of(name) if p.get("schema_name", p["name"]) in arguments)
            if missing := [each["name"] for each in shared if each["name"] not in declared]:
                yield " ".join([name, result, *missing])
