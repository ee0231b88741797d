"""Deformable convolution against torchvision."""

import os
import subprocess
from pathlib import Path

import pytest
import torch
from deform_cases import CASES, Case


@pytest.fixture(scope="module")
def references(tmp_path_factory):
    file = tmp_path_factory.mktemp("torchvision") / "cases.pt"
    torch.save([(case.tensors, case.geometry, case.dy) for case in map(Case, range(CASES))], file)
    script = Path(__file__).with_name("torchvision_reference.py")
    environment = os.environ | {"PYTHONPATH": os.environ["ATG_TEST_TORCHVISION"]}
    subprocess.run(
        [os.environ["ATG_TEST_TORCHVISION_PYTHON"], script, file], env=environment, check=True
    )
    return torch.load(file)


@pytest.mark.parametrize("seed", range(CASES))
def test_random_geometry(seed, references):
    Case(seed).check(*references[seed])
