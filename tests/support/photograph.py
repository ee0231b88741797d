import pytest
from PIL import Image

from support.paths import ASSETS


@pytest.fixture
def photograph_ppm(tmp_path):
    """The demo's photograph in a form that needs no image library."""
    Image.open(ASSETS / "cat.png").convert("RGB").save(tmp_path / "cat.ppm")
    return tmp_path / "cat.ppm"
