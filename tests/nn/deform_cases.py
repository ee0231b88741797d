"""Drawn deformable convolutions, and how their results are compared with a reference."""

import math

import loops
from layers import Arrangement, arranged_weight, assert_same, nn, options, randn, restrided, seeded

CASES = 48


class Case:
    """Tensors in torchvision's axes, and the same in a drawn arrangement."""

    def __init__(self, seed):
        rng = self.rng = seeded(seed)
        stride, dilation, kernel = ([rng.randint(1, high) for _ in range(2)] for high in (2, 2, 3))
        padding, sizes = (
            [rng.randint(0, 2) for _ in range(2)],
            [rng.randint(5, 8) for _ in range(2)],
        )
        self.geometry = {"stride": stride, "dilation": dilation, "padding": padding}
        fields = {
            "stride": stride,
            "dilation": dilation,
            "padding_begin": padding,
            "padding_end": padding,
        }
        output = loops.window_counts(sizes, kernel, fields)
        self.arrange, self.order = Arrangement(rng), rng.randrange(3)
        batch, groups, offset_groups = self.arrange.batch, rng.randint(1, 3), rng.randint(1, 3)
        channels = math.lcm(groups, offset_groups) * rng.randint(1, 2)
        outputs, taps = groups * rng.randint(1, 2), offset_groups * math.prod(kernel)
        offset = 2 * randn(batch, 2 * taps, *output)
        # Whole offsets, such as the zeros that training starts from, land on the kinks.
        self.smooth = seed % 4 != 0
        self.tensors = {
            "input": randn(batch, channels, *sizes),
            "offset": offset if self.smooth else offset.round(),
            "weight": randn(outputs, channels // groups, *kernel),
            "mask": randn(batch, taps, *output) if seed % 3 else None,
            "bias": randn(outputs),
        }
        self.dy = randn(batch, outputs, *output)
        self.options = options(
            "conv", **fields, groups=groups, channels=self.arrange.channels, weight_order=self.order
        )

    def arranged(self, x, offset, weight, mask, bias):
        weight = restrided(arranged_weight(weight, self.order), self.rng)
        mask = None if mask is None else self.arrange(mask)
        return [self.arrange(x), self.arrange(offset), weight, mask, bias]

    def check(self, expected, expected_gradients):
        """Gives the arranged inputs, the output's gradient, and ours of the inputs."""
        inputs, dy = self.arranged(*self.tensors.values()), self.arrange(self.dy)
        assert_same(nn("deform_conv2d", *inputs, self.options), self.arrange(expected))
        gradients = nn("deform_conv2d_backward", dy, *inputs[:4], self.options)
        assert_same(gradients, self.arranged(*expected_gradients))
        return inputs, dy, gradients
