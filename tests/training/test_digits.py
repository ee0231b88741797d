"""The digits example, against the same training written in PyTorch."""

import re
import runpy
import subprocess

import pytest
import torch
from safetensors.torch import load_file

from support.paths import ASSETS, BIN, ROOT

DIGITS = ASSETS / "digits.csv"
PYTORCH = runpy.run_path(str(ROOT / "examples" / "digits" / "digits_in_pytorch.py"))


def run(*options, data=DIGITS):
    command = [BIN / "train_digits", data, *map(str, options)]
    return subprocess.run(command, capture_output=True, text=True)


def train(*options, data=DIGITS):
    done = run(*options, data=data)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def losses_in(output):
    return [float(loss) for loss in re.findall(r"^loss (.*)", output, re.MULTILINE)]


def pytorch_twin(saved):
    twin = PYTORCH["Trainer"]()
    twin.layers.load_state_dict({name: saved[name] for name in twin.layers.state_dict()})
    return twin


def test_reaches_97_percent_on_held_out_digits(tmp_path):
    *progress, verdict = train("--checkpoint", tmp_path / "run").splitlines()
    assert [line.split()[:2] for line in progress] == [["epoch", str(n)] for n in range(1, 11)]
    _, (images, labels) = PYTORCH["load_data"](DIGITS)
    guesses = pytorch_twin(load_file(tmp_path / "run")).logits(images).argmax(1)
    accuracy = (guesses == labels).double().mean().item()
    assert accuracy >= 0.97
    assert verdict == f"{accuracy:.1%} of 360 held-out digits are right"


def test_first_20_losses_match_pytorch(tmp_path):
    train("--epochs", 0, "--checkpoint", tmp_path / "start")
    start = load_file(tmp_path / "start")
    twin = pytorch_twin(start)
    (images, labels), _ = PYTORCH["load_data"](DIGITS)
    order = torch.randperm(len(labels), generator=torch.Generator().set_state(start["generator"]))
    batches = order.split(PYTORCH["BATCH_SIZE"])[:20]
    expected = [twin.step(images[rows], labels[rows]) for rows in batches]
    assert losses_in(train("--epochs", 1, "--losses"))[:20] == pytest.approx(expected, abs=1e-4)


def test_resumed_run_matches_an_unbroken_one(tmp_path):
    unbroken, resumed = tmp_path / "unbroken", tmp_path / "my run's $state"
    expected = losses_in(train("--epochs", 3, "--losses", "--checkpoint", unbroken))
    first = train("--epochs", 1, "--losses", "--checkpoint", resumed)
    # With another seed, anything that the checkpoint lacks would show.
    second = train("--epochs", 3, "--losses", "--checkpoint", resumed, "--seed", 1)
    assert len(expected) == 3 * 45
    assert losses_in(first + second) == expected
    assert resumed.read_bytes() == unbroken.read_bytes()


def test_data_as_a_spreadsheet_saves_it(tmp_path):
    lines = DIGITS.read_text().split()[:100]
    (tmp_path / "clean").write_text("\n".join(lines))
    (tmp_path / "saved").write_text("\r\n".join([*lines, "", ""]), encoding="utf-8-sig")
    clean, saved = (train("--losses", data=tmp_path / name) for name in ("clean", "saved"))
    assert clean == saved


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "fewer than two"),
        ("<html>", "line 1"),
        ("0," * 64 + "1\n" + "0," * 64 + "10", "line 2"),
    ],
    ids=["empty", "html", "label"],
)
def test_bad_data_is_named(tmp_path, content, message):
    (tmp_path / "bad.csv").write_text(content)
    done = run(data=tmp_path / "bad.csv")
    assert done.returncode == 1
    assert "bad.csv" in done.stderr and message in done.stderr


def test_a_file_that_is_no_checkpoint_is_left_alone(tmp_path):
    (tmp_path / "notes").write_text("my notes")
    assert run("--checkpoint", tmp_path / "notes").returncode == 1
    assert (tmp_path / "notes").read_text() == "my notes"
