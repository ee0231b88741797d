"""Published models agree with PyTorch eager. setup.sh exports them."""

import os

import pytest
import torch
from modules import load
from safetensors.torch import load_file

from support.binding import call, to_torch
from support.paths import ASSETS

NAMES = os.environ.get("ATG_EXPORTS", "resnet18 minilm whisper").split()


def results(name, **fields):
    """Ours and PyTorch's, for each output of each case."""
    folder = ASSETS / "exported" / name
    module = load(folder / "model.pt2", **fields)
    pairs = []
    for case in folder.glob("*.safetensors"):
        tensors = sorted(load_file(case).items())
        inputs = [tensor for key, tensor in tensors if key.startswith("input")]
        ours = to_torch(call("atg_module_forward", module.handle, inputs))
        pairs += zip(ours, (tensor for _, tensor in tensors[len(inputs) :]), strict=True)
    assert pairs
    return pairs


@pytest.mark.parametrize("unoptimized", [0, 1])
@pytest.mark.parametrize("name", NAMES)
def test_float32(name, unoptimized):
    for ours, theirs in results(name, unoptimized=unoptimized):
        torch.testing.assert_close(ours, theirs, rtol=0, atol=2e-4 * float(theirs.abs().max()))


def test_int8():
    for ours, theirs in results("minilm", int8=1):
        assert 0.995 < torch.cosine_similarity(ours.mean(1), theirs.mean(1)).min() < 1 - 1e-6
