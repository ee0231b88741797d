"""The data-parallel example, against one process on the joint batch."""

import runpy

import pytest
import torch
import torch.nn.functional as F
from safetensors.torch import load_file

from support.paths import ASSETS, BIN, ROOT

DIGITS = ASSETS / "digits.csv"


@pytest.fixture
def train(launch, tmp_path):
    def weights(world_size, epochs):
        command = [BIN / "train_digits_parallel", DIGITS, tmp_path / "weights", epochs]
        for process in [launch(command, rank, world_size) for rank in range(world_size)]:
            assert (process.communicate()[1], process.returncode) == ("", 0)
        return {name: each.clone() for name, each in load_file(tmp_path / "weights").items()}

    return weights


def one_epoch_in_pytorch(start):
    twin = runpy.run_path(str(ROOT / "examples" / "digits" / "digits_in_pytorch.py"))
    (images, labels), _ = twin["load_data"](DIGITS)
    network = twin["Trainer"]()
    network.layers.load_state_dict(start)
    optimizer = torch.optim.SGD(network.parameters, lr=0.02, momentum=0.9)
    for rows in torch.randperm(len(labels), generator=torch.Generator().manual_seed(0)).split(32):
        optimizer.zero_grad()
        F.cross_entropy(network.logits(images[rows]), labels[rows]).backward()
        optimizer.step()
    return dict(network.layers.state_dict())


def test_several_processes_reach_the_weights_of_one(train):
    start, alone = train(1, epochs=0), train(1, epochs=1)
    assert all((alone[name] - start[name]).abs().max() > 1e-3 for name in start)
    references = alone, one_epoch_in_pytorch(start)
    for world_size in (2, 3):
        together = train(world_size, epochs=1)
        for expected in references:
            torch.testing.assert_close(together, expected, rtol=0, atol=1e-5)
