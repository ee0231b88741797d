"""`cmake --install`, moved to another folder afterwards."""

import re
import shlex

import pytest

from support.installed import DEMO_ARGUMENTS, demo_top_five, install, run_outside, top_five
from support.manual import code_blocks
from support.paths import ASSETS, ROOT, TORCH

LIBTORCH_HEADERS = [TORCH / "include"]


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    return install(folder / "first").rename(folder / "moved")


@pytest.mark.parametrize("options", [["-DCMAKE_CXX_COMPILER=false"], ["-DWITH_CPP=ON"]], ids=str)
def test_find_package(prefix, project, tmp_path, options):
    def outside(*command):
        return run_outside(*command, cwd=tmp_path, hide=LIBTORCH_HEADERS)

    outside("cmake", project, f"-DCMAKE_PREFIX_PATH={prefix}", *options)
    outside("cmake", "--build", ".")
    printed = outside("./classify", *DEMO_ARGUMENTS, ASSETS / "cat.png")
    assert top_five(printed) == demo_top_five()


@pytest.mark.parametrize(
    ("language", "compiler"), [("c", "cc -std=c99"), ("cpp", "c++ -std=c++17")]
)
def test_readme_program(prefix, tmp_path, language, compiler):
    (program,) = code_blocks("README.md", language)
    (tmp_path / f"main.{language}").write_text(program)
    query = ["pkg-config", "--cflags", "--libs", "atg"]
    flags = run_outside(*query, cwd=tmp_path, PKG_CONFIG_PATH=prefix / "lib/pkgconfig")
    build = [*compiler.split(), "-Wall", "-Werror", f"main.{language}", *shlex.split(flags)]
    run_outside(*build, cwd=tmp_path, hide=LIBTORCH_HEADERS)
    assert re.search(r"// (.*)", program)[1] == run_outside("./a.out", cwd=tmp_path).strip()


def test_pkg_config_names_the_description(prefix, tmp_path):
    query = ["pkg-config", "--variable=atg_json", "atg"]
    path = run_outside(*query, cwd=tmp_path, PKG_CONFIG_PATH=prefix / "lib/pkgconfig").strip()
    assert run_outside("cat", path, cwd=tmp_path) == (ROOT / "generated/atg.json").read_text()
