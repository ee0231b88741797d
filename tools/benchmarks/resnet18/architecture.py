"""ResNet-18 with torchvision's names, over any engine's operators."""

from typing import Any, Protocol

NORM_PARTS = ("weight", "bias", "running_mean", "running_var")


class Operators(Protocol):
    def conv_norm(self, x: Any, conv: str, norm: str, stride: int, padding: int) -> Any: ...
    def relu(self, x: Any) -> Any: ...
    def add(self, x: Any, residual: Any) -> Any: ...
    def max_pool(self, x: Any) -> Any: ...
    def average_and_classify(self, x: Any) -> Any: ...


def resnet18(ops: Operators, images: Any) -> Any:
    x = ops.max_pool(ops.relu(ops.conv_norm(images, "conv1", "bn1", 2, 3)))
    for stage in range(1, 5):
        for index in range(2):
            name = f"layer{stage}.{index}."
            stride = 2 if stage > 1 and index == 0 else 1
            y = ops.relu(ops.conv_norm(x, name + "conv1", name + "bn1", stride, 1))
            y = ops.conv_norm(y, name + "conv2", name + "bn2", 1, 1)
            if stride > 1:
                x = ops.conv_norm(x, name + "downsample.0", name + "downsample.1", stride, 0)
            x = ops.relu(ops.add(y, x))
    return ops.average_and_classify(x)
