"""Records the ATen calls that PyTorch's own OpInfo samples and error inputs make."""

import contextlib
import functools
import itertools
import random

import torch
from torch.testing._internal.common_methods_invocations import op_db
from torch.utils._python_dispatch import TorchDispatchMode

from conformance.calls import Call, is_dense, is_optional, leaves

DTYPES = (torch.float32, torch.float64, torch.bfloat16, torch.complex64, torch.int64, torch.bool)
# How many samples are read, and about how many of those are used: in float32, and in the others.
MANY_SAMPLES = 96, 12
FEW_SAMPLES = 6, 2
MAX_BYTES = 1 << 18


def _can_be_sent(tensor):
    if type(tensor) is not torch.Tensor or not tensor.is_cpu or tensor._is_zerotensor():
        return False
    if tensor.is_mkldnn or tensor.is_nested or tensor.numel() > MAX_BYTES:
        return False
    return not is_dense(tensor) or tensor.untyped_storage().nbytes() <= MAX_BYTES


def _can_be_made_in_c(invocation):
    # PyTorch takes None for a required tensor as an undefined one, for which C has no spelling.
    required = (each.name for each in invocation.schema.arguments if not is_optional(each))
    complete = all(invocation.arguments.get(name, True) is not None for name in required)
    return complete and all(map(_can_be_sent, invocation.tensors))


class Recorder(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.calls = []

    @classmethod
    def _should_skip_dynamo(cls):
        # Otherwise the first call imports the compiler, which takes seconds.
        return False

    def __torch_dispatch__(self, operator, _types, args=(), kwargs=None):
        kwargs = kwargs or {}
        invocation = Call.of(operator, *args, **kwargs)
        if _can_be_made_in_c(invocation):
            self.calls.append(invocation.copy())
        return operator(*args, **kwargs)


def record(action):
    """A failure ends the recording only: the call that failed is compared like any other."""
    with Recorder() as recorder, contextlib.suppress(Exception):
        action()
    return recorder.calls


def record_whole(action):
    """Under inference mode, composite operators reach the recorder whole."""
    with torch.inference_mode():
        return record(action)


def differentiate(action):
    outputs = [each for each in leaves(action()) if getattr(each, "requires_grad", False)]
    torch.autograd.backward(outputs, [torch.randn_like(each) for each in outputs])


def _samples(info, dtype, requires_grad=False):
    to_read, to_use = MANY_SAMPLES if dtype == torch.float32 else FEW_SAMPLES
    read = list(
        itertools.islice(info.sample_inputs_func(info, "cpu", dtype, requires_grad), to_read)
    )
    # An odd step does not fall in with options that alternate.
    return read[:: len(read) // to_use | 1]


def _action(function, sample):
    return functools.partial(function, sample.input, *sample.args, **sample.kwargs)


def sample_calls(info, most_dtypes=None):
    random.seed(0)
    torch.default_generator.manual_seed(0)
    for dtype in [each for each in DTYPES if info.supports_dtype(each, "cpu")][:most_dtypes]:
        for sample in _samples(info, dtype):
            for function in (info.op, *(alias.op for alias in info.aliases)):
                yield from record_whole(_action(function, sample))
    # With autograd on, the recorder sees what composite operators are made of, and backward forms.
    for dtype in (torch.float32, torch.float64)[:most_dtypes]:
        if info.supports_autograd and dtype in info.supported_backward_dtypes("cpu"):
            for sample in _samples(info, dtype, requires_grad=True):
                yield from record(functools.partial(differentiate, _action(info.op, sample)))


def error_calls(info):
    for error_input in info.error_inputs_func(info, "cpu") if info.error_inputs_func else ():
        yield from record_whole(_action(info.op, error_input.sample_input))[-1:]


def infos():
    # These compile kernels for a GPU.
    return [info for info in op_db if not info.name.startswith("jiterator")]
