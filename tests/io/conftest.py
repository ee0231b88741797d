import gc

import pytest
from checkpoints import take_warnings

from support.binding import raw


@pytest.fixture
def file_of(tmp_path):
    """Writes bytes to a file whose name says nothing of its format."""

    def write(data):
        path = tmp_path / "wéights 1.txt"
        path.write_bytes(data)
        return path

    return write


@pytest.fixture(autouse=True)
def _no_earlier_warnings():
    take_warnings()


@pytest.fixture(scope="module", autouse=True)
def _no_handle_leaks():
    before = raw.atg_live_handles()
    yield
    gc.collect()
    assert raw.atg_live_handles() == before
