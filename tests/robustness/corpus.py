"""Writes valid calls of the operators as JSON, for the fuzzer and the layout test to start from.

They are PyTorch's OpInfo samples, the conformance run's extra calls, and valid_calls.py.
"""

import collections
import contextlib
import itertools
import json
import math
import sys
import warnings
from pathlib import Path

import torch

from conformance import opinfo, variants
from conformance.calls import C_NAMES
from conformance.extra_calls import extra_calls
from robustness.cases import T
from robustness.script import write_model
from robustness.valid_calls import CALLS
from support.binding import CONSTANTS, C

CALLS_PER_FUNCTION = 12
MOST_ELEMENTS = 1500
LAYOUTS = {
    torch.strided: "contiguous",
    torch.sparse_coo: "coo",
    torch.sparse_csr: "csr",
    torch.sparse_csc: "csc",
    torch.sparse_bsr: "bsr",
    torch.sparse_bsc: "bsc",
}


def _tensor(shape, dtype, fill, layout):
    finite = [float(f"{x:.6g}") if math.isfinite(x) else 1.0 for x in fill] or [1.0]
    return {"shape": list(shape), "dtype": dtype, "fill": finite, "layout": layout}


def encode(value):
    match value:
        case torch.Tensor():
            dense = value.dequantize() if value.is_quantized else value.to_dense()
            fill = (dense.real if dense.is_complex() else dense).double().flatten().tolist()
            per_channel = value.is_quantized and value.qscheme() != torch.per_tensor_affine
            layout = "per_channel" if per_channel else LAYOUTS[value.layout]
            return _tensor(value.shape, CONSTANTS[value.dtype], fill, layout)
        case T():
            fill = value.fill if isinstance(value.fill, tuple) else [value.fill]
            return _tensor(
                value.shape, getattr(C, "ATG_" + value.dtype.upper()), fill, "contiguous"
            )
        case list() | tuple():
            return [encode(each) for each in value]
        case torch.dtype() | torch.layout() | torch.memory_format():
            return CONSTANTS[value]
        case torch.device() | torch.Generator():
            return None
        case complex():
            return value.real
        case float():
            return value if math.isfinite(value) else 2.0
    return value


def outline(value):
    """Calls with one outline probably take one path through a kernel."""
    if isinstance(value, torch.Tensor):
        return value.dim(), value.layout, value.is_quantized
    if isinstance(value, list):
        return tuple(map(outline, value))
    return value != 0 if isinstance(value, float) else str(value)


class Corpus:
    def __init__(self):
        self.calls = collections.defaultdict(dict)

    def wants(self, operator, quota=CALLS_PER_FUNCTION):
        return operator in C_NAMES and len(self.calls[C_NAMES[operator]]) < quota

    def add(self, invocation, derive=True):
        """Keeps a call if PyTorch accepts it, and then its `out` forms and relatives."""
        if invocation is None or invocation.operator not in C_NAMES:
            return
        sizes = [each.numel() for each in invocation.tensors]
        # The fuzzer makes empty and 0-d tensors itself, and changes dtypes.
        plain = max(sizes, default=2) > 1 and invocation.dtype in (torch.float32, None)
        if not self.wants(invocation.operator, CALLS_PER_FUNCTION if plain else 2):
            return
        known = self.calls[C_NAMES[invocation.operator]]
        key = plain or str(invocation.dtype), outline(list(invocation.arguments.values()))
        if key in known or max(sizes, default=0) > MOST_ELEMENTS:
            return
        given = invocation.copy().arguments
        for argument in invocation.schema.arguments:
            if not argument.has_default_value():
                given.setdefault(argument.name, None)
        with contextlib.suppress(RuntimeError, IndexError, ValueError, TypeError, KeyError):
            results = invocation.operator(**given)
            known[key] = {name: encode(x) for name, x in invocation.arguments.items()}
            for each in variants.out_forms(invocation, results, self.wants, resized=False):
                self.add(each, derive=False)
            for each in variants.relatives(invocation, self.wants) if derive else ():
                self.add(each, derive=False)


def main(path, model_path):
    warnings.simplefilter("ignore")
    torch.set_num_threads(1)
    write_model(model_path)
    corpus = Corpus()
    samples = (each for info in opinfo.infos() for each in opinfo.sample_calls(info, 1))
    for invocation in itertools.chain(extra_calls(), samples):
        corpus.add(invocation)
    calls = collections.defaultdict(list, {f: list(x.values()) for f, x in corpus.calls.items()})
    for case in CALLS:
        calls[case.function].append({name: encode(x) for name, x in case.arguments.items()})
    Path(path).write_text(json.dumps(calls))


if __name__ == "__main__":
    main(*sys.argv[1:])
