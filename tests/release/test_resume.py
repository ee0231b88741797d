"""A run that 1.0's library saved goes on under today's as it does under 1.0's, but for rounding."""

import shutil
import sys
from pathlib import Path

import torch
from released import AS_RELEASED, TREE
from safetensors.torch import load_file

from support.installed import run
from support.paths import ASSETS, LIBRARY

SCRIPT = Path(__file__).with_name("optimizer_runs.py")


def assert_close_tensors(actual, expected, tolerance):
    """The names, dtypes, shapes and integers are the same."""
    actual, expected = load_file(actual), load_file(expected)
    assert actual.keys() == expected.keys()
    for name, tensor in expected.items():
        bound = tolerance if tensor.is_floating_point() or tensor.is_complex() else 0
        torch.testing.assert_close(actual[name], tensor, rtol=bound, atol=bound)


def test_every_optimizer(tmp_path):
    released = {"ATG_TEST_BUILD": AS_RELEASED, "PYTHONPATH": TREE / "tests"}
    run(sys.executable, SCRIPT, "-", "saved", cwd=tmp_path, **released)
    run(sys.executable, SCRIPT, "saved", "expected", cwd=tmp_path, **released)
    run(sys.executable, SCRIPT, "saved", "resumed", cwd=tmp_path)
    assert load_file(tmp_path / "resumed/adam")["optimizer.groups.1.parameters.0.step"] == 6
    for file in (tmp_path / "expected").iterdir():
        assert_close_tensors(tmp_path / "resumed" / file.name, file, 1e-6)


def test_the_digits_example(tmp_path):
    def train(epochs, checkpoint, library_dir):
        command = [AS_RELEASED / "bin/train_digits", ASSETS / "digits.csv", "--epochs", epochs]
        return run(*command, "--checkpoint", tmp_path / checkpoint, LD_LIBRARY_PATH=library_dir)

    train("1", "expected", AS_RELEASED / "lib")
    shutil.copy(tmp_path / "expected", tmp_path / "resumed")
    assert train("2", "resumed", LIBRARY.parent) == train("2", "expected", AS_RELEASED / "lib")
    assert_close_tensors(tmp_path / "resumed", tmp_path / "expected", 1e-4)
