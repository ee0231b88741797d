"""Exports published models, for the benchmark and the tests.

A model's folder gets model.pt2, and CASE.safetensors for each case: the inputs as input.N, and the
outputs that PyTorch eager gives for them as output.N. What is already there is kept.
"""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.export import Dim


@dataclass
class Model:
    module: Any
    # The first is the example that is exported.
    cases: dict[str, tuple[Tensor, ...]]
    dynamic_shapes: Any = None


class Function(nn.Module):  # type: ignore[misc]
    """A model, called with tensors alone and giving tensors alone."""

    def __init__(self, model: Any, run: Callable[..., Any]) -> None:
        super().__init__()
        self.model, self.run = model, run

    def forward(self, *inputs: Tensor) -> Any:
        return self.run(self.model, *inputs)


def pretrained(kind: str, name: str) -> Any:
    import transformers

    return getattr(transformers, kind).from_pretrained(name, dtype=torch.float32)


def resnet18(assets: Path) -> Model:
    def conv_norm(into: Any, suffix: str, inputs: int, outputs: int, size: int, step: int) -> None:
        into["conv" + suffix] = nn.Conv2d(inputs, outputs, size, step, size // 2, bias=False)
        into["bn" + suffix] = nn.BatchNorm2d(outputs)

    def block(inputs: int, outputs: int) -> Any:
        parts = nn.ModuleDict()
        conv_norm(parts, "1", inputs, outputs, 3, outputs // inputs)
        conv_norm(parts, "2", outputs, outputs, 3, 1)
        if inputs != outputs:
            shortcut = nn.Conv2d(inputs, outputs, 1, 2, bias=False)
            parts["downsample"] = nn.Sequential(shortcut, nn.BatchNorm2d(outputs))
        return parts

    def run(net: Any, x: Tensor) -> Tensor:
        x = nn.functional.max_pool2d(net.bn1(net.conv1(x)).relu_(), 3, 2, 1)
        for parts in (*net.layer1, *net.layer2, *net.layer3, *net.layer4):
            y = parts.bn2(parts.conv2(parts.bn1(parts.conv1(x)).relu_()))
            y += parts.downsample(x) if "downsample" in parts else x
            x = y.relu_()
        return net.fc(nn.functional.adaptive_avg_pool2d(x, 1).flatten(1))

    net = nn.ModuleDict({"fc": nn.Linear(512, 1000)})
    conv_norm(net, "1", 3, 64, 7, 2)
    for stage, width in enumerate((64, 128, 256, 512), start=1):
        net[f"layer{stage}"] = nn.ModuleList(
            [block(max(width // 2, 64), width), block(width, width)]
        )
    net.load_state_dict(load_file(assets / "resnet18.safetensors"))
    return Model(Function(net, run), {"224x224": (torch.randn(1, 3, 224, 224),)})


def minilm(_: Path) -> Model:
    def tokens(*lengths: int) -> tuple[Tensor, ...]:
        mask = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
        return torch.randint(1000, 20000, mask.shape) * mask, mask.long()

    model = pretrained("AutoModel", "sentence-transformers/all-MiniLM-L6-v2")
    axes = {0: Dim("batch", max=1024), 1: Dim("length", max=512)}
    return Model(
        Function(model, lambda net, ids, mask: net(ids, mask).last_hidden_state),
        {"mixed": tokens(9, 40, 23, 64), "16-tokens": tokens(16), "128-tokens": tokens(128)},
        ((axes, axes),),
    )


def vit(_: Path) -> Model:
    model = pretrained("ViTForImageClassification", "google/vit-base-patch16-224")
    images = torch.randn(1, 3, 224, 224)
    return Model(Function(model, lambda net, x: net(x).logits), {"224x224": (images,)})


def whisper(_: Path) -> Model:
    model = pretrained("WhisperModel", "openai/whisper-tiny").encoder
    cases = {"30-seconds": (torch.randn(1, 80, 3000).clamp(-1, 1) / 2,)}
    return Model(Function(model, lambda net, x: net(x).last_hidden_state), cases)


def smollm2(_: Path) -> Model:
    """One step: a token and each layer's keys and values in, logits and the longer cache out."""
    from transformers import DynamicCache

    def stacked(cache: Any) -> Tensor:
        return torch.stack([torch.stack([layer.keys, layer.values]) for layer in cache.layers])

    def step(net: Any, token: Tensor, past: Tensor) -> tuple[Tensor, Tensor]:
        cache = DynamicCache()
        for layer in range(len(past)):
            cache.update(past[layer, 0], past[layer, 1], layer)
        return net(token, past_key_values=cache, use_cache=True).logits, stacked(cache)

    def after(length: int) -> tuple[Tensor, ...]:
        prompt = torch.randint(100, 20000, (1, length + 1))
        return prompt[:, -1:], stacked(model(prompt[:, :-1], use_cache=True).past_key_values)

    model = pretrained("AutoModelForCausalLM", "HuggingFaceTB/SmolLM2-135M-Instruct")
    cases = {"after-12": after(12), "after-33": after(33)}
    return Model(Function(model, step), cases, ((None, {4: Dim("past", min=2, max=4096)}),))


MODELS = {make.__name__: make for make in (resnet18, minilm, vit, whisper, smollm2)}


def export(name: str, folder: Path, assets: Path) -> None:
    torch.manual_seed(0)
    with torch.no_grad():
        model = MODELS[name](assets)
        model.module.eval()
        for case, inputs in model.cases.items():
            outputs = torch.utils._pytree.tree_leaves(model.module(*inputs))
            tensors = {f"input.{i}": each.contiguous() for i, each in enumerate(inputs)}
            tensors |= {f"output.{i}": each.contiguous() for i, each in enumerate(outputs)}
            save_file(tensors, folder / f"{case}.safetensors")
    example = next(iter(model.cases.values()))
    program = torch.export.export(model.module, example, dynamic_shapes=model.dynamic_shapes)
    torch.export.save(program, folder / "draft.pt2")
    (folder / "draft.pt2").rename(folder / "model.pt2")


def convert_to_onnx(folder: Path) -> None:
    program = torch.onnx.export(torch.export.load(folder / "model.pt2"), verbose=False)
    program.save(folder / "draft.onnx", external_data=False)
    (folder / "draft.onnx").rename(folder / "model.onnx")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--assets", type=Path, required=True, help="has resnet18.safetensors")
    parser.add_argument("--into", type=Path, required=True)
    parser.add_argument("--onnx", action="store_true", help="write model.onnx too")
    parser.add_argument("names", nargs="+", choices=MODELS)
    options = parser.parse_args()
    for name in options.names:
        folder = options.into / name
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / "model.pt2").exists():
            export(name, folder, options.assets)
        if options.onnx and not (folder / "model.onnx").exists():
            convert_to_onnx(folder)


if __name__ == "__main__":
    main()
