"""PyTorch eager in inference mode, with the in-place operators that torchvision's model uses."""

import torch
import torch.nn.functional as F
from architecture import NORM_PARTS, resnet18
from safetensors.torch import load_file
from torch import Tensor
from worker import Run, serve


class Eager:
    def __init__(self, weights: dict[str, Tensor]) -> None:
        self.weights = weights

    def conv_norm(self, x: Tensor, conv: str, norm: str, stride: int, padding: int) -> Tensor:
        x = F.conv2d(x, self.weights[f"{conv}.weight"], None, stride, padding)
        scale, shift, mean, variance = (self.weights[f"{norm}.{part}"] for part in NORM_PARTS)
        return F.batch_norm(x, mean, variance, scale, shift)

    def relu(self, x: Tensor) -> Tensor:
        return x.relu_()

    def add(self, x: Tensor, residual: Tensor) -> Tensor:
        return x.add_(residual)

    def max_pool(self, x: Tensor) -> Tensor:
        return F.max_pool2d(x, 3, 2, 1)

    def average_and_classify(self, x: Tensor) -> Tensor:
        return F.linear(x.mean((2, 3)), self.weights["fc.weight"], self.weights["fc.bias"])


def load(weights: str, images: str, threads: int, device: str) -> Run:
    torch.set_num_threads(threads)
    ops, batch = Eager(load_file(weights, device)), load_file(images, device)["images"]
    return lambda: resnet18(ops, batch).cpu().numpy()


with torch.inference_mode():
    serve(torch.__version__, load)
