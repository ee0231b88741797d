"""The crates' own tests and examples."""

import re

import pytest
from crates import cargo

from support.installed import DEMO_ARGUMENTS


def test_own_tests():
    assert "sixteen_threads_each_see_their_own_mode_and_message ... ok" in cargo("test")


def test_features():
    assert "4 passed" in cargo("test", "--package=atg", "--all-features", "--test=features")


def test_no_dependency_without_features():
    tree = cargo("tree", "--package=atg", "--edges=normal,build", "--prefix=none")
    assert [line.split()[0] for line in tree.splitlines()] == ["atg", "atg-sys"]


def test_trains():
    output = cargo("run", "--example=train")
    assert float(re.search(r"accuracy on new points: ([\d.]+)%", output)[1]) > 95


@pytest.mark.parametrize("content", [b"", b"P6 2 2 255 a", b"P6 0 0 255 ", b"P6 1 1 999 abcdef"])
def test_bad_image_is_named(tmp_path, content):
    (tmp_path / "bad.ppm").write_bytes(content)
    with pytest.raises(AssertionError, match=r"bad\.ppm: not a whole 8-bit binary PPM"):
        cargo("run", "--example=classify", *DEMO_ARGUMENTS, tmp_path / "bad.ppm")
