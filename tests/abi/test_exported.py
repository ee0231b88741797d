"""What the oldest and the newest PyTorch export runs on every build."""

import os
import subprocess

import pytest
from test_versions import each_build

from support.paths import BIN, BUILD, ROOT


@pytest.fixture(scope="module", params=["oldest", "newest"])
def models(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    python = (BUILD / f"{request.param}-python").read_text().strip()
    subprocess.run([python, ROOT / "tests/exported/programs.py", folder], check=True)
    return sorted(folder.glob("*.pt2"))


@each_build
def test_agrees(build, models):
    files = [file for model in models for file in (model, model.with_suffix(".pt"))]
    environment = os.environ | {"LD_LIBRARY_PATH": str(build.library.parent)}
    output = subprocess.check_output([BIN / "abi_run_exported", *files], env=environment, text=True)
    assert output.split() == ["agrees"] * len(models)
    assert len(models) >= 16
