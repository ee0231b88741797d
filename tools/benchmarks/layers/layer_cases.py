"""What survey.py times. Data is float32, with the channels first."""

import ctypes
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
import torch.nn.functional as F

from support.binding import C, Handle, call, check, raw, to_handle

aten = torch.ops.aten


@dataclass
class Case:
    name: str
    libatg: Callable[[], Any]
    pytorch: Callable[[], Any]
    yardstick: Callable[[], Any]
    # PyTorch's time over libatg's.
    least_speed: float = 0


def ours(function: str, *arguments: Any) -> Callable[[], Any]:
    handles = [to_handle(each) if torch.is_tensor(each) else each for each in arguments]
    return partial(call, f"atg_{function}", *handles)


def sized(shape: tuple[int, ...]) -> str:
    return "x".join(map(str, shape))


def window_options(kind: str, stride: int, padding: int) -> Any:
    options = call(f"atg_nn_{kind}_options_defaults")
    options.stride[:] = [stride] * 3
    options.padding_begin[:] = options.padding_end[:] = [padding] * 3
    return options


def max_pool_values(x: Any, kernel: list[int], options: Any) -> Any:
    """`call` would ask for the indices too."""
    result, sizes = ctypes.c_void_p(), (ctypes.c_int64 * len(kernel))(*kernel)
    arguments = x, sizes, len(kernel), ctypes.byref(options)
    check(raw.atg_nn_max_pool(ctypes.byref(result), None, *arguments))
    return Handle(result.value, "atg_tensor")


# The input's shape, the kernel, the stride and the padding.
WINDOWS = [
    ((4, 64, 112, 112), 3, 2, 1),
    ((4, 64, 112, 112), 2, 2, 0),
    ((4, 192, 28, 28), 3, 1, 1),
    ((16, 512, 14, 14), 2, 2, 0),
    ((4, 256, 20, 20), 5, 1, 2),
    ((1, 3, 512, 512), 2, 2, 0),
    ((16, 64, 2048), 3, 2, 1),
    ((1, 32, 16, 56, 56), 2, 2, 0),
]


def pooling() -> Iterator[Case]:
    """the yardstick is one read of the input"""
    for shape, size, stride, padding in WINDOWS:
        x, rank = torch.randn(shape), len(shape) - 2
        kernel, options = [size] * rank, window_options("pool", stride, padding)
        name = f"{sized(shape)}, kernel {size}, stride {stride}"
        # An image has too few channels to fill a vector, and PyTorch's 1-D maximum is vectorised.
        kinds: list[tuple[str, Callable[[], Any], int]] = [
            ("max", partial(max_pool_values, to_handle(x), kernel, options), 5 * (rank > 1)),
            ("avg", ours("nn_avg_pool", x, kernel, options), 3),
        ]
        for kind, libatg, limit in kinds:
            pytorch = partial(getattr(F, f"{kind}_pool{rank}d"), x, size, stride, padding)
            yield Case(f"{kind} {name}", libatg, pytorch, x.sum, limit if shape[1] > 3 else 0)
    x = torch.randn(4, 256, 30, 30)
    libatg = ours("nn_adaptive_avg_pool", x, [7, 7], 0)
    yield Case("adaptive avg 4x256x30x30 to 7", libatg, partial(F.adaptive_avg_pool2d, x, 7), x.sum)


def backward(function: Callable[..., Any], x: torch.Tensor, dy: torch.Tensor) -> Callable[[], Any]:
    leaf = x.detach().requires_grad_()
    y = function(leaf)
    return lambda: torch.autograd.grad(y, leaf, dy, retain_graph=True)[0]


def pooling_gradients() -> Iterator[Case]:
    """the yardstick is one write of the result"""
    for shape, size, stride, padding in WINDOWS[:3]:
        x, write = torch.randn(shape), partial(torch.zeros, shape)
        y, indices = F.max_pool2d(x, size, stride, padding, return_indices=True)
        kernel, options = [size] * 2, window_options("pool", stride, padding)
        geometry = {"kernel_size": size, "stride": stride, "padding": padding}
        name = f"{sized(shape)}, kernel {size}, stride {stride}"
        libatg = ours("nn_max_pool_backward_from_indices", y, indices, shape, 2, 0)
        yield Case(f"max {name}", libatg, backward(partial(F.max_pool2d, **geometry), x, y), write)
        libatg = ours("nn_avg_pool_backward", y, shape, kernel, options)
        yield Case(f"avg {name}", libatg, backward(partial(F.avg_pool2d, **geometry), x, y), write)
    x, dy = torch.randn(16, 2048, 7, 7), torch.randn(16, 2048, 1, 1)
    libatg = ours("nn_adaptive_avg_pool_backward", dy, x.shape, 2, 0)
    pytorch = partial(aten._adaptive_avg_pool2d_backward, dy, x)
    yield Case("adaptive avg 16x2048x7x7 to 1", libatg, pytorch, partial(torch.zeros, x.shape))


def softmax() -> Iterator[Case]:
    """the yardstick is one pass that reads the operands and writes a result"""
    for shape, axis in [
        ((1024, 1024), 1),
        ((100_000, 10), 1),
        ((500_000, 2), 1),
        ((1024, 1024), 0),
        ((4, 21, 112, 112), 1),
    ]:
        x, dy = torch.randn(shape), torch.randn(shape)
        for logarithm, function in enumerate([F.softmax, F.log_softmax]):
            name = f"{function.__name__} {sized(shape)}, axis {axis}"
            pytorch = partial(function, dim=axis)
            yield Case(name, ours("nn_softmax", x, axis, logarithm), partial(pytorch, x), x.neg)
            libatg = ours("nn_softmax_backward", dy, pytorch(x), axis, logarithm)
            yield Case("  its gradient", libatg, backward(pytorch, x, dy), partial(x.add, dy))


def activations() -> Iterator[Case]:
    """on 2^20 elements; the yardstick is one pass that reads the operands and writes a result"""
    x, dy = torch.randn(1 << 20), torch.randn(1 << 20)
    for name in ("relu", "hardswish", "sigmoid", "silu", "gelu"):
        yield Case(f"{name}, the operator", ours(name, x), partial(getattr(F, name), x), x.neg)
    for name in ("tanh", "gelu_tanh", "mish", "softplus", "elu"):
        kind = getattr(C, f"ATG_NN_ACTIVATION_{name.upper()}")
        pytorch = getattr(F, name, partial(F.gelu, approximate="tanh"))
        yield Case(name, ours("nn_activate", x, kind), partial(pytorch, x), x.neg)
        libatg = ours("nn_activate_backward", dy, x, kind)
        label = "  its gradient" + (", where PyTorch has kept the output" if name == "tanh" else "")
        yield Case(label, libatg, backward(pytorch, x, dy), partial(x.add, dy))


def conv_gradients() -> Iterator[Case]:
    """the yardstick is PyTorch's forward pass, which multiplies as often"""
    for shape, filters, size, stride, padding in [
        ((4, 3, 224, 224), 64, 7, 2, 3),
        ((2, 3, 224, 224), 384, 16, 16, 0),
        ((32, 1, 28, 28), 32, 5, 1, 2),
        ((4, 64, 56, 56), 64, 3, 1, 1),
        ((4, 256, 14, 14), 256, 3, 1, 1),
        ((4, 1024, 14, 14), 256, 1, 1, 0),
        ((1, 512, 7, 7), 512, 3, 1, 1),
        ((8, 512, 7, 7), 512, 3, 1, 1),
    ]:
        x, w = torch.randn(shape), torch.randn(filters, shape[1], size, size)
        conv = partial(F.conv2d, stride=stride, padding=padding)
        dy, options = torch.randn_like(conv(x, w)), window_options("conv", stride, padding)
        name = f"{sized(shape)} to {filters}, kernel {size}, stride {stride}"
        libatg, forward = ours("nn_conv_backward_input", dy, shape, w, options), partial(conv, x, w)
        yield Case(f"input {name}", libatg, backward(partial(conv, weight=w), x, dy), forward)
        libatg = ours("nn_conv_backward_weight", dy, x, w.shape, options)
        yield Case("  weight", libatg, backward(partial(conv, x), w, dy), forward)


def optimizer_case(rule: str, fields: dict[str, float], fastest: dict[str, bool]) -> Case:
    def parameters() -> list[torch.Tensor]:
        torch.manual_seed(0)
        tensors = [torch.randn(200_000) for _ in range(60)]
        for tensor in tensors:
            tensor.grad = torch.randn_like(tensor)
        return tensors

    def pytorch(**kernels: bool) -> Callable[[], Any]:
        tensors = parameters()
        optimizer = getattr(torch.optim, rule)(tensors, **fields, **kernels)
        return lambda: optimizer.step() or tensors[0]

    algorithm, handles = getattr(C, f"ATG_OPTIMIZER_{rule.upper()}"), []
    for tensor in parameters():
        handles.append(call("atg_requires_grad_", to_handle(tensor)))
        call("atg_tensor_set_grad", handles[-1], tensor.grad)
    options = call("atg_optimizer_options_defaults", algorithm)
    for field, value in fields.items():
        setattr(options, field, value)
    step = ours("optimizer_step", call("atg_optimizer_new", algorithm, handles, options))
    name = f"{rule}, against {next(iter(fastest))}=True"
    return Case(name, lambda: step() or handles[0], pytorch(**fastest), pytorch(), 1 / 1.1)


def optimizers() -> Iterator[Case]:
    """a step of 60 tensors of 200,000 elements; the yardstick is PyTorch's default"""
    yield optimizer_case("AdamW", {}, {"fused": True})
    yield optimizer_case("Adam", {}, {"fused": True})
    yield optimizer_case("SGD", {"momentum": 0.9}, {"fused": True})
    yield optimizer_case("RMSprop", {}, {"foreach": True})


TABLES = {
    table.__name__: table
    for table in (pooling, pooling_gradients, softmax, activations, conv_gradients, optimizers)
}
