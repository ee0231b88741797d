"""1.0's Rust tests, examples and manual, on today's crates."""

import re
import shutil

import pytest
from released import TREE, WORK, accuracy_in, snippets

from support.installed import DEMO_ARGUMENTS, demo_top_five, run, top_five
from support.paths import LIBRARY, ROOT
from support.photograph import photograph_ppm  # noqa: F401

CRATE = WORK / "rust"
MANIFEST = f"""
[workspace]
[package]
name = "released"
edition = "2024"
[dependencies]
atg = {{ version = "1.0.0", path = '{ROOT}/wrapper/rust/atg' }}
atg-sys = {{ version = "1.0.0", path = '{ROOT}/wrapper/rust/atg-sys' }}
[profile.dev]
debug = false
incremental = false
[[test]]
name = "process"
harness = false
"""
BUILD_SCRIPT, PROGRAM = snippets("docs/rust.md", "rust")


@pytest.fixture(scope="module")
def cargo():
    for folder in ("tests", "examples"):
        shutil.copytree(TREE / "wrapper/rust/atg" / folder, CRATE / folder, dirs_exist_ok=True)
    (CRATE / "src").mkdir(exist_ok=True)
    (CRATE / "src/main.rs").write_text(PROGRAM)
    (CRATE / "build.rs").write_text(BUILD_SCRIPT)
    (CRATE / "Cargo.toml").write_text(MANIFEST)
    variables = {"ATG_LIBRARY_DIR": LIBRARY.parent, "CARGO_TARGET_DIR": CRATE / "target"}
    return lambda *words: run("cargo", "--offline", *words, cwd=CRATE, **variables)


def test_its_tests_pass(cargo):
    assert "sixteen_threads_each_see_their_own_mode_and_message ... ok" in cargo("test")


def test_classifies(cargo, photograph_ppm):  # noqa: F811
    printed = cargo("run", "--example=classify", *DEMO_ARGUMENTS, photograph_ppm)
    assert top_five(printed) == demo_top_five()


def test_trains(cargo):
    assert accuracy_in(cargo("run", "--example=train")) > 95


def test_the_manuals_program(cargo):
    assert re.search(r"// (.*)", PROGRAM)[1] in cargo("run")
