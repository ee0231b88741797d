"""The tutorial's program in each language, with an installed libatg."""

import re
import shlex
import sys

import pytest
import torch

from support.installed import install, run
from support.manual import code_blocks
from support.paths import BUILD, ROOT


def program(language):
    (only,) = code_blocks("docs/tutorial.md", language)
    return only


def with_pkg_config(compiler, language):
    def start(folder, libdir):
        (folder / f"main.{language}").write_text(program(language))
        flags = run("pkg-config", "--cflags", "--libs", "atg", PKG_CONFIG_PATH=libdir / "pkgconfig")
        run(*compiler, "-Wall", "-Werror", f"main.{language}", *shlex.split(flags), cwd=folder)
        return run("./a.out", cwd=folder)

    return start


def julia(folder, libdir):
    return run(
        *(BUILD / "julia/julia", "--startup-file=no", "-e", program("julia")),
        cwd=folder,
        ATG_LIBRARY_DIR=libdir,
        JULIA_DEPOT_PATH=f"{BUILD}/julia/depot:",
        JULIA_LOAD_PATH=f"{ROOT}/wrapper/julia:@stdlib",
    )


def haskell(folder, libdir):
    (folder / "Main.hs").write_text(program("haskell"))
    (packages,) = (BUILD / "haskell/dist-newstyle/packagedb").iterdir()
    run("ghc", "-package-db", packages, "-package", "atg", "Main.hs", cwd=folder)
    return run("./Main", cwd=folder, ATG_LIBRARY_DIR=libdir)


def rust(folder, libdir):
    run("cargo", "init", "--name=app", "--vcs=none", cwd=folder)
    run("cargo", "add", "--offline", "atg", "--path", ROOT / "wrapper/rust/atg", cwd=folder)
    (folder / "src/main.rs").write_text(program("rust"))
    (folder / "build.rs").write_text(code_blocks("docs/rust.md", "rust")[0])
    return run("cargo", "run", "--offline", cwd=folder, ATG_LIBRARY_DIR=libdir)


LANGUAGES = {
    "c": with_pkg_config(["cc", "-std=c99"], "c"),
    "cpp": with_pkg_config(["c++", "-std=c++17"], "cpp"),
    "julia": julia,
    "haskell": haskell,
    "rust": rust,
}


@pytest.fixture(scope="module")
def libdir(tmp_path_factory):
    return install(tmp_path_factory.mktemp("prefix")) / "lib"


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_runs_and_trains_the_exported_model(language, libdir, tmp_path):
    run(sys.executable, "-c", program("python"), cwd=tmp_path)
    printed = LANGUAGES[language](tmp_path, libdir).splitlines()
    inputs = torch.tensor([[0.0, 0], [0, 1], [1, 0], [1, 1]])
    for name, line in zip(["model.pt2", "trained.pt2"], printed, strict=True):
        answers = [float(number) for number in re.findall(r"-?\d[\d.e+-]*", line)]
        expected = torch.export.load(tmp_path / name).module()(inputs).flatten().tolist()
        assert answers == pytest.approx(expected, abs=1e-3)
    assert answers == pytest.approx([0, 1, 1, 0], abs=0.01)
