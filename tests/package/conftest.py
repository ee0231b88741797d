import shutil

import pytest

from support.paths import ROOT


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A user's project, outside the checkout."""
    folder = tmp_path_factory.mktemp("project")
    shutil.copytree(ROOT / "examples/resnet18", folder, dirs_exist_ok=True)
    shutil.copytree(ROOT / "tests/package/consumer", folder, dirs_exist_ok=True)
    return folder
