"""tools/update-ledger, on a checkout whose ledger is older than the LibTorch in hand."""

import json
import os
import shutil
import subprocess

import pytest

from support.paths import ROOT, TORCH

LEDGER = "tools/ledger/operators.tsv"
RELU = "atg_relu\taten::relu(Tensor self) -> Tensor\n"
# Pairs of what a made-up earlier LibTorch had, and what the ledger really says.
EARLIER = [
    ("", f"1\t{RELU}"),
    ("aten::tanh(Tensor input)", "aten::tanh(Tensor self)"),
    ("aten::silu(Tensor self, bool fast=False)", "aten::silu(Tensor self)"),
    ("aten::tril(Tensor self)", "aten::tril(Tensor self, SymInt diagonal=0)"),
    ("aten::sin(Tensor? self)", "aten::sin(Tensor self)"),
    ("aten::old_cos(Tensor self)", "aten::cos(Tensor self)"),
]


def run(checkout, script, *arguments):
    environment = os.environ | {"ATG_BUILD_DIR": str(checkout / "build")}
    command = [checkout / "tools" / script, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def sources(checkout):
    files = (each for top in ("capi", "generated", "tools") for each in (checkout / top).rglob("*"))
    return {each: each.read_bytes() for each in files if each.is_file()}


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    for part in ("capi", "generated", "tools"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copytree(ROOT / "wrapper/cpp", folder / "wrapper/cpp")
    for each in ROOT.iterdir():
        if each.is_file():
            shutil.copy(each, folder)
    return folder


def make_ledger_older(checkout):
    ledger = (checkout / LEDGER).read_text()
    for earlier, real in EARLIER:
        assert real in ledger
        ledger = ledger.replace(real, earlier)
    (checkout / LEDGER).write_text(ledger)
    return ledger


def test_appends_new_operators_and_reports_drift(checkout):
    older = make_ledger_older(checkout)
    version = int(run(checkout, "released-abi", "version").stdout) + 1

    # `cos` is new to this ledger, and the name that it would get is taken.
    before = sources(checkout)
    refused = run(checkout, "update-ledger", TORCH)
    assert "old_cos and cos would both be atg_cos" in refused.stderr
    assert refused.returncode == 1
    assert sources(checkout) == before

    older = older.replace("\tatg_cos\t", "\tatg_old_cos\t")
    (checkout / LEDGER).write_text(older)
    done = run(checkout, "update-ledger", TORCH)
    assert done.returncode == 0, done.stderr
    assert set(done.stdout.splitlines()) >= {
        "added atg_relu: aten::relu(Tensor self) -> Tensor",
        "drifted atg_tanh: input is passed as self",
        "drifted atg_silu: fast must be left at its default",
        "drifted atg_tril: passes the default for diagonal",
        "drifted atg_sin: self must be given",
        "drifted atg_old_cos: unavailable: the operator does not exist",
    }
    ledger = (checkout / LEDGER).read_text()
    assert ledger.startswith(older)
    assert f"{version}\t{RELU}" in ledger.removeprefix(older)
    assert json.loads((checkout / "generated/atg.json").read_bytes())["abi_version"] == version
    assert "atg_relu;" in (checkout / "generated/atg.map").read_text().split(f"ATG_{version} {{")[1]

    before = sources(checkout)
    assert run(checkout, "update-ledger", TORCH).stdout.splitlines()[-1].startswith("0 added")
    assert sources(checkout) == before


def test_refuses_what_is_not_a_libtorch(checkout):
    done = run(checkout, "update-ledger", "no such; folder")
    assert done.returncode == 1
    assert '"no such; folder" is neither a folder nor a version' in done.stderr
