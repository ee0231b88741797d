"""A library that cannot be used stops the build, with a message that says what to do."""

import pytest

from support.installed import run
from support.paths import BUILD, ROOT
from support.wrong_libraries import needing_libgone, too_old


def complaint(**variables):
    with pytest.raises(AssertionError) as failure:
        check = ["cargo", "check", "--offline", "--package=atg-sys", "--target-dir"]
        run(*check, BUILD / "rust-refused", cwd=ROOT / "wrapper/rust", **variables)
    assert "or set ATG_LIBRARY_DIR" in str(failure.value)
    return str(failure.value)


def test_unknown_to_pkg_config(tmp_path):
    message = complaint(ATG_LIBRARY_DIR="", PKG_CONFIG_PATH="", PKG_CONFIG_LIBDIR=tmp_path)
    assert "pkg-config finds no libatg" in message


def test_missing(tmp_path):
    assert "libatg.so does not exist" in complaint(ATG_LIBRARY_DIR=tmp_path)


def test_too_old(tmp_path):
    too_old(tmp_path / "libatg.so")
    message = complaint(ATG_LIBRARY_DIR=tmp_path)
    assert "has ABI version 0" in message and "Install a newer libatg" in message


def test_dependency_is_gone(tmp_path):
    needing_libgone(tmp_path / "libatg.so")
    message = complaint(ATG_LIBRARY_DIR=tmp_path)
    assert "libgone.so" in message and "Rebuild libatg" in message
