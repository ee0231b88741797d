"""1.0's Haskell checks, examples and manual, on the package that the haskell label built."""

import sys

import pytest
from released import TREE, WORK, snippets

from support.installed import run
from support.paths import BIN, BUILD

# It is laid out like a build folder, for 1.0's own tests of these programs.
FOLDER = WORK / "hosts"
PROGRAMS = {
    "atg-checks": ("tests/haskell/checks/Main.hs", "-threaded", "-with-rtsopts=-N4 -qg"),
    "atg-unthreaded": ("tests/haskell/checks/unthreaded/Main.hs",),
    "atg-classify": ("wrapper/haskell/examples/classify/Main.hs", "-threaded"),
    "atg-train": ("wrapper/haskell/examples/train/Main.hs", "-threaded"),
    "atg-relu-peer": ("wrapper/haskell/bench/ReluPeer.hs", "-threaded"),
}


def compile_program(name, main, *options):
    (packages,) = (BUILD / "haskell/dist-newstyle/packagedb").iterdir()
    program = FOLDER / "haskell/bin" / name
    program.parent.mkdir(parents=True, exist_ok=True)
    source = TREE / main
    command = ["ghc", "-XHaskell2010", "-package-db", packages, "-package", "atg", *options]
    run(*command, f"-i{source.parent}", "-outputdir", FOLDER / name, source, "-o", program)
    return program


@pytest.fixture(scope="module")
def programs():
    for name, arguments in PROGRAMS.items():
        compile_program(name, *arguments)
    if not (FOLDER / "bin").exists():
        (FOLDER / "bin").symlink_to(BIN)


@pytest.mark.parametrize("file", ["test_package.py", "test_examples.py"])
def test_its_tests_pass(programs, file):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", f"haskell/{file}"]
    run(*command, cwd=TREE / "tests", ATG_TEST_BUILD=FOLDER, PYTHONPATH=TREE / "tests")


def test_the_manuals_program(tmp_path):
    (tmp_path / "Main.hs").write_text(snippets("docs/haskell.md", "haskell")[0])
    printed = run(compile_program("manual", tmp_path / "Main.hs", "-threaded"))
    assert "".join(printed.split()).startswith("tensor([[0,4,6],[0,10,12]]")
