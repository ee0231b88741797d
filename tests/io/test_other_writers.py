"""Files as Lightning, Transformers, TorchScript and LibTorch themselves write them."""

import argparse
import subprocess

import numpy as np
import omegaconf
import pytest
import pytorch_lightning as lightning
import safetensors.torch
import torch
import transformers
from checkpoints import (
    assert_same,
    load,
    model,
    plain_values,
    saved_bytes,
    script_bytes,
    take_warnings,
)

from support.paths import BIN

X = torch.arange(6.0).view(2, 3)


class Learner(lightning.LightningModule):
    def __init__(self, config, args, folder, mean):
        super().__init__()
        self.save_hyperparameters()
        self.body = model()

    def training_step(self, batch):
        return self.body(batch).square().mean()

    def configure_optimizers(self):
        optimizer = torch.optim.AdamW(self.parameters(), lr=0.5)
        return [optimizer], [torch.optim.lr_scheduler.MultiStepLR(optimizer, [9])]


class Recurrent(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.body = model()
        self.memory = torch.nn.LSTM(2, 2)

    def forward(self, x):
        return self.memory(self.body(x).flatten(2).mT)[0]


def sorted_by_name(tensors):
    return dict(sorted(tensors.items()))


def test_lightning(tmp_path):
    config = omegaconf.OmegaConf.create({"model": {"sizes": [1, 2]}, "copy": "${model}"})
    learner = Learner(config, argparse.Namespace(lr=np.float64(0.5)), tmp_path, X.numpy())
    trainer = lightning.Trainer(
        accelerator="cpu", max_epochs=2, logger=False, default_root_dir=tmp_path
    )
    trainer.fit(learner, torch.utils.data.DataLoader(torch.randn(2, 1, 4, 4), 2))
    path = trainer.checkpoint_callback.best_model_path
    saved = torch.load(path, weights_only=False)
    expected = {f"state_dict.{name}": tensor for name, tensor in learner.state_dict().items()}
    for index, state in saved["optimizer_states"][0]["state"].items():
        expected |= {f"optimizer_states.0.state.{index}.{k}": v for k, v in state.items()}
    expected["hyper_parameters.mean"] = X
    loaded = load(path)
    assert_same({name: loaded[name] for name in expected}, expected)
    (warning,) = take_warnings()
    assert "omegaconf.dictconfig.DictConfig" in warning
    values = plain_values(path)
    assert (values["epoch"], values["global_step"]) == (1, 2)
    assert values["optimizer_states.0.param_groups.0.lr"] == 0.5


@pytest.mark.parametrize("shard_size", ["2KB", "1GB"])
def test_transformers(tmp_path, shard_size):
    config = transformers.BertConfig(
        vocab_size=9, hidden_size=8, num_hidden_layers=2, num_attention_heads=2, intermediate_size=8
    )
    transformers.BertModel(config).save_pretrained(tmp_path, max_shard_size=shard_size)
    shards = list(tmp_path.glob("*.safetensors"))
    assert (len(shards) > 1) == (shard_size == "2KB")
    expected = {k: v for shard in shards for k, v in safetensors.torch.load_file(shard).items()}
    assert_same(sorted_by_name(load(tmp_path)), sorted_by_name(expected))


@pytest.mark.parametrize("traced", [False, True])
def test_torchscript(file_of, traced):
    network = Recurrent().eval()
    module = (
        torch.jit.trace(network, torch.ones(1, 1, 4, 4)) if traced else torch.jit.script(network)
    )
    assert_same(load(file_of(script_bytes(module))), network.state_dict())
    assert take_warnings() == []


def test_frozen_torchscript(file_of):
    layer = torch.nn.Linear(3, 2).eval()
    frozen = torch.jit.freeze(torch.jit.script(layer))
    constants = frozen.code_with_constants[1].const_mapping
    assert len(constants) == 2
    expected = {f"CONSTANTS.{name}": tensor for name, tensor in constants.items()}
    assert_same(load(file_of(script_bytes(frozen))), expected)


def test_libtorch_reads_an_ot_file_and_writes_one(file_of, tmp_path):
    copy = tmp_path / "copy"
    given = file_of(saved_bytes({"fc.weight": X}, "ot"))
    subprocess.run([BIN / "libtorch_archive", given, copy], check=True)
    assert_same(load(copy), {"fc.weight": X, "0.mean": X.T})
    assert plain_values(copy)["epoch"] == 3
