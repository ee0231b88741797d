"""Small models for each feature of torch.export. It needs nothing of libatg.

As a script, it exports those that take only tensors into a folder, with the PyTorch that runs it:
NAME.pt2, and NAME.pt with the inputs and outputs of one call.
"""

import copy
import dataclasses
import sys
from pathlib import Path

import torch
from torch import nn, randn
from torch.export import Dim
from torch.nn import functional as F

PROGRAMS = {}


@dataclasses.dataclass
class Program:
    module: nn.Module
    # The arguments of several calls in a row. The first are exported.
    calls: list
    dynamic_shapes: object = None

    def save(self, path, decomposed):
        module, example = copy.deepcopy((self.module, self.calls[0]))
        program = torch.export.export(module, example, dynamic_shapes=self.dynamic_shapes)
        torch.export.save(program.run_decompositions() if decomposed else program, path)
        return path


def program(make):
    def seeded():
        torch.manual_seed(0)
        return make()

    PROGRAMS[make.__name__] = seeded
    return seeded


def model(forward, **parts):
    module = type("Model", (nn.Module,), {"forward": forward})()
    for name, part in parts.items():
        setattr(module, name, part)
    return module.eval()


def trained_norm(kind, channels):
    norm = kind(channels)
    for tensor in (norm.weight, norm.bias, norm.running_mean, norm.running_var):
        tensor.data.uniform_(0.5, 1.5)
    return norm


@program
def convolutions():
    def forward(self, x):
        x = F.max_pool2d(self.norm(self.stem(x)).relu_(), 2)
        x = F.hardswish(self.depthwise(x) + x)
        x = F.interpolate(self.up(x), scale_factor=1.5, mode="bilinear")
        return self.head(F.adaptive_avg_pool2d(x, 2).view(x.shape[0], -1)), x

    parts = {
        "stem": nn.Conv2d(3, 8, 3, padding=1),
        "norm": trained_norm(nn.BatchNorm2d, 8),
        "depthwise": nn.Conv2d(8, 8, (2, 3), padding="same", groups=8),
        "up": nn.ConvTranspose2d(8, 4, 2, 2),
        "head": nn.Linear(16, 5),
    }
    calls = [(randn(n, 3, 8, 8),) for n in (2, 1, 5)]
    return Program(model(forward, **parts), calls, [{0: Dim("batch", max=64)}])


@program
def transformer():
    def forward(self, ids):
        x = self.layer(self.embedding(ids) + self.positions[: ids.shape[1]])
        q, k, v = (each.unflatten(-1, (2, -1)).transpose(1, 2) for each in self.qkv(x).chunk(3, -1))
        x = F.scaled_dot_product_attention(q, k, v, is_causal=True).transpose(1, 2).flatten(2)
        return self.head(x)

    parts = {
        "embedding": nn.Embedding(11, 16),
        "layer": nn.TransformerEncoderLayer(16, 2, 32, activation="gelu", batch_first=True),
        "qkv": nn.Linear(16, 48),
        "head": nn.Linear(16, 11, bias=False),
        "positions": randn(32, 16),
    }
    parts["head"].weight = parts["embedding"].weight
    calls = [(torch.randint(11, (2, n)),) for n in (5, 2, 32)]
    return Program(model(forward, **parts), calls, [{1: Dim("length", max=32)}])


@program
def size_arithmetic():
    def forward(self, x, y):
        n = x.shape[0]
        scaled = y[1:].view(n, 2).sum(1) * n / (n + 0.5) + torch.arange(n) % (n // 3 + 1)
        return scaled + x, torch.full((torch.sym_max(n, 6),), n**2), y.new_zeros(n - 1)

    n = Dim("n", min=4, max=50)
    calls = [(randn(k), randn(2 * k + 1)) for k in (5, 4, 50)]
    return Program(model(forward), calls, [{0: n}, {0: 2 * n + 1}])


@program
def sizes_from_data():
    def forward(self, x):
        kept = x[x > 0]
        return kept * 2, torch.ones(kept.shape[0] + 1), x + x.argmax().item()

    return Program(model(forward), [(randn(9),), (randn(9),), (-randn(9).abs(),)])


@program
def state():
    def forward(self, x):
        self.count.add_(1)
        self.cache[1:] = self.cache[:-1].clone()
        self.cache[0] = x[0]
        x.mul_(2)
        return self.norm(x) * self.count + self.cache.sum(0)

    module = model(
        forward,
        count=nn.Buffer(torch.zeros(())),
        cache=nn.Buffer(torch.zeros(3, 4), persistent=False),
        norm=nn.BatchNorm1d(4),
    )
    return Program(module.train(), [(randn(5, 4),) for _ in range(4)])


@program
def regions():
    def forward(self, x):
        with torch.no_grad():
            fixed = self.linear(x)
        with torch.autocast("cpu", torch.bfloat16):
            low = self.linear(x)
            with torch.autocast("cpu", enabled=False):
                high = self.linear(x)
        return fixed * high, low.float().round(), low.new_zeros(1)

    return Program(model(forward, linear=nn.Linear(4, 4)), [(randn(2, 4),), (randn(2, 4),)])


@program
def branches():
    def forward(self, x):
        y = torch.cond(x.sum() > 0, lambda x: self.linear(x).sin(), lambda x: x.cos() * 2, (x,))
        return torch.cond(x.shape[0] > 3, lambda y: (y + 1, -y), lambda y: (y - 1, y * y), (y,))

    calls = [(randn(3, 4).abs(),), (-randn(5, 4).abs(),), (randn(6, 4).abs(),)]
    return Program(model(forward, linear=nn.Linear(4, 4)), calls, [{0: Dim("n")}])


@program
def kinds_of_argument():
    def forward(self, x):
        values, places = x.max(1)
        lowest = x.masked_fill(self.mask, -torch.inf).clamp(min=-2)[:, torch.tensor([2, 0])]
        turned = torch.view_as_real(torch.fft.rfft(x) * (1 + 2j))
        halves = torch.div(x.double(), 0.3, rounding_mode="floor").to(torch.int16).split([1, 3], 1)
        return values, places, lowest, turned, *halves, torch.einsum("ij,j", x, self.part)

    mask = nn.Buffer(torch.tensor([True, False, False, True]))
    return Program(model(forward, mask=mask, part=randn(9)[1::2]), [(randn(3, 4),)])


if __name__ == "__main__":
    for name, make in PROGRAMS.items():
        for suffix in ("", "_decomposed"):
            made, stem = make(), Path(sys.argv[1]) / (name + suffix)
            made.save(stem.with_suffix(".pt2"), decomposed=bool(suffix))
            tensors = {f"input.{i}": each.clone() for i, each in enumerate(made.calls[-1])}
            outputs = torch.utils._pytree.tree_leaves(made.module(*made.calls[-1]))
            tensors |= {f"output.{i}": each.detach() for i, each in enumerate(outputs)}
            torch.save(tensors, stem.with_suffix(".pt"))
