"""The layers as plain loops, on (batch, channels, spatial...) data."""

import itertools
import math

import numpy as np
import torch


def positions(shape):
    return itertools.product(*map(range, shape))


def tap_position(window, tap, geometry):
    axes = zip(
        window, tap, *(geometry[k] for k in ("stride", "dilation", "padding_begin")), strict=True
    )
    return tuple(w * stride + t * dilation - begin for w, t, stride, dilation, begin in axes)


def inside(position, shape):
    return all(0 <= p < size for p, size in zip(position, shape, strict=True))


def window_counts(sizes, kernel, geometry):
    """Counts windows by sliding them, with no closed formula."""
    counts = []
    for axis, size in enumerate(sizes):
        reach = (kernel[axis] - 1) * geometry["dilation"][axis]
        stride, stop = geometry["stride"][axis], size + geometry["padding_end"][axis]
        start, count = -geometry["padding_begin"][axis], 0
        while start + reach < stop:
            start, count = start + stride, count + 1
        uncovered = start - stride + reach < stop - 1
        counts.append(count + bool(geometry.get("ceil_mode") and uncovered and start < size))
    return counts


def transposed_sizes(sizes, kernel, geometry):
    last = tap_position([n - 1 for n in sizes], [k - 1 for k in kernel], geometry)
    ends = zip(last, geometry["padding_end"], geometry["output_padding"], strict=True)
    return [position + 1 - cut + added for position, cut, added in ends]


def conv(x, weight, bias, geometry):
    x, weight = x.numpy(), weight.numpy()
    groups, kernel, sizes = geometry["groups"], weight.shape[2:], x.shape[2:]
    transposed = geometry["transposed"]
    output = (transposed_sizes if transposed else window_counts)(sizes, kernel, geometry)
    channels = weight.shape[1] * groups if transposed else weight.shape[0]
    y = np.zeros((len(x), channels, *output))
    for window, tap in itertools.product(
        positions(sizes if transposed else output), positions(kernel)
    ):
        position = tap_position(window, tap, geometry)
        if not inside(position, output if transposed else sizes):
            continue
        source, target = (window, position) if transposed else (position, window)
        stored = [
            k - 1 - t if geometry["flip_kernel"] else t for t, k in zip(tap, kernel, strict=True)
        ]
        matrices = weight[(..., *stored)].reshape(groups, -1, weight.shape[1])
        pixels = x[(..., *source)].reshape(len(x), groups, -1)
        products = np.einsum("ngi,gio->ngo" if transposed else "ngi,goi->ngo", pixels, matrices)
        y[(..., *target)] += products.reshape(len(x), channels)
    y = torch.from_numpy(y)
    return y if bias is None else y + bias.view(-1, *[1] * len(kernel))


def sliding_windows(sizes, kernel, geometry):
    """The output's shape, and for each window its positions in the input and its divisor."""
    output = window_counts(sizes, kernel, geometry)
    stops = [size + end for size, end in zip(sizes, geometry["padding_end"], strict=True)]
    windows = []
    for window in positions(output):
        taps = [tap_position(window, tap, geometry) for tap in positions(kernel)]
        real = [tap for tap in taps if inside(tap, sizes)]
        padded = [tap for tap in taps if all(p < stop for p, stop in zip(tap, stops, strict=True))]
        windows.append((real, len(padded if geometry.get("count_padding") else real)))
    return output, windows


def adaptive_windows(sizes, output):
    windows = []
    for window in positions(output):
        axes = zip(window, sizes, output, strict=True)
        real = list(
            itertools.product(*(range(i * n // m, -(-(i + 1) * n // m)) for i, n, m in axes))
        )
        windows.append((real, len(real)))
    return output, windows


def max_pool(x, output, windows):
    x = x.numpy()
    values = np.full((*x.shape[:2], len(windows)), -math.inf)
    indices = np.full(values.shape, -1)
    for number, (real, _) in enumerate(windows):
        for position in real:
            pixel = x[(..., *position)]
            wins = (pixel > values[..., number]) | (position == real[0])
            values[..., number][wins] = pixel[wins]
            indices[..., number][wins] = np.ravel_multi_index(position, x.shape[2:])
    return tuple(torch.from_numpy(each).unflatten(2, output) for each in (values, indices))


def avg_pool(x, output, windows):
    x = x.numpy()
    means = np.zeros((*x.shape[:2], len(windows)))
    for number, (real, divisor) in enumerate(windows):
        for position in real:
            means[..., number] += x[(..., *position)] / divisor
    return torch.from_numpy(means).unflatten(2, output)
