"""The wheel and the conda package, each in a new environment, and used from every language."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
import torch

from support.installed import git_url, run, run_outside
from support.manual import code_blocks
from support.paths import BUILD, ROOT, TORCH
from support.wrong_libraries import too_old

(README_PROGRAM,) = code_blocks("README.md", "c")
INACTIVE = dict.fromkeys(["ATG_LIBRARY_DIR", "VIRTUAL_ENV", "CONDA_PREFIX", "PKG_CONFIG_PATH"], "")


class Environment(NamedTuple):
    prefix: Path
    # What activating it sets.
    variable: str
    libdir: Path


def folder_from(prefix, option):
    return Path(run(prefix / "bin/python", "-m", "libatg", option).strip())


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("a venv")
    run(sys.executable, "-m", "venv", "--without-pip", prefix)
    # It borrows PyTorch, pip and scikit-build-core from the Python that runs the tests.
    (site,) = prefix.glob("lib/python*/site-packages")
    (site / "borrowed.pth").write_text(str(Path(torch.__file__).parents[1]))
    pip = [prefix / "bin/python", "-m", "pip", "install", "--no-build-isolation", "--no-index"]
    # In a folder beside `build`, ccache has already seen every file.
    settings = [f"-Cbuild-dir={BUILD}-wheel", "-Ccmake.define.ATG_WERROR=ON"]
    settings.append("-Ccmake.define.CMAKE_CXX_COMPILER_LAUNCHER=ccache")
    run(*pip, *settings, ROOT / "tools/packaging/wheel")
    shutil.rmtree(f"{BUILD}-wheel")
    return Environment(prefix, "VIRTUAL_ENV", folder_from(prefix, "--libdir"))


@pytest.fixture(scope="module")
def conda(tmp_path_factory):
    channel, prefix = tmp_path_factory.mktemp("channel"), tmp_path_factory.mktemp("conda") / "env"
    build = [BUILD / "package/rattler-build", "build", "--channel", "conda-forge", "--test", "skip"]
    run(*build, "--recipe", ROOT / "tools/packaging/conda", "--output-dir", channel)
    create = [BUILD / "package/conda", "create", "--yes", "--quiet", "--prefix", prefix]
    channels = ["--override-channels", "--channel", channel, "--channel", "conda-forge"]
    run(*create, *channels, "libatg", "libtorch=*=cpu*")
    yield Environment(prefix, "CONDA_PREFIX", prefix / "lib")
    shutil.rmtree(prefix)


@pytest.fixture(params=["wheel", "conda"])
def environment(request):
    return request.getfixturevalue(request.param)


def test_the_wheel_requires_its_pytorch_and_finds_it_by_a_relative_path(wheel):
    (metadata,) = wheel.libdir.parents[1].glob("libatg-*.dist-info/METADATA")
    required = re.findall(r"Requires-Dist: (.*)", metadata.read_text())
    assert required == [f"torch=={torch.__version__}"]
    dynamic = run("readelf", "--dynamic", wheel.libdir / "libatg.so.1")
    run_path = re.search(r"runpath: \[\$ORIGIN/(.*)\]", dynamic)[1]
    assert (wheel.libdir / run_path).resolve() == TORCH / "lib"
    assert folder_from(wheel.prefix, "--pkgconfigdir") == wheel.libdir / "pkgconfig"
    assert (folder_from(wheel.prefix, "--cmakedir") / "atg-config.cmake").exists()


def test_the_wheel_is_described_from_a_git_url(wheel, tmp_path):
    url = f"git+{git_url(tmp_path / 'repository')}#subdirectory=tools/packaging/wheel"
    pip = [wheel.prefix / "bin/python", "-m", "pip", "install", "--no-index", "--dry-run", url]
    version = re.search(r"libatg VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
    assert f"libatg-{version}" in run(
        *pip, "--no-build-isolation", "--force-reinstall", "--no-deps"
    )
    assert f"version: {version}\n" in (ROOT / "tools/packaging/conda/recipe.yaml").read_text()


def test_the_readme_program_builds_with_pkg_config_and_cmake(environment, tmp_path):
    def outside(*command, **variables):
        return run_outside(*command, cwd=tmp_path, **variables)

    (tmp_path / "main.c").write_text(README_PROGRAM)
    query = ["pkg-config", "--cflags", "--libs", "atg"]
    flags = outside(*query, PKG_CONFIG_PATH=environment.libdir / "pkgconfig")
    outside("cc", "main.c", *shlex.split(flags))
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.25)\nproject(app C)\nfind_package(atg 1 REQUIRED)\n"
        "add_executable(app main.c)\ntarget_link_libraries(app atg::atg)\n"
    )
    outside("cmake", ".", f"-Datg_DIR={environment.libdir}/cmake/atg")
    outside("cmake", "--build", ".")
    promised = re.search(r"// (.*)", README_PROGRAM)[1]
    assert outside("./a.out").strip() == outside("./app").strip() == promised


def julia(folder):
    script = "using Atg; @assert Array(Tensor([1.0]) + Tensor([2.0])) == [3.0]"
    paths = {"JULIA_DEPOT_PATH": f"{BUILD}/julia/depot:"}
    paths["JULIA_LOAD_PATH"] = f"{ROOT}/wrapper/julia:@stdlib"
    return [BUILD / "julia/julia", "--startup-file=no", "-e", script], paths


def haskell(folder):
    return [BUILD / "haskell/bin/atg-checks", "views"], {}


def rust(folder):
    (folder / "src").mkdir(exist_ok=True)
    (folder / "Cargo.toml").write_text(
        '[package]\nname = "app"\nedition = "2024"\n[dependencies]\n'
        f"atg-sys.path = '{ROOT}/wrapper/rust/atg-sys'\n"
    )
    (folder / "build.rs").write_text(
        'fn main() { let folders = std::env::var("DEP_ATG_RPATH").unwrap();'
        'println!("cargo::rustc-link-arg=-Wl,-rpath,{folders}"); }'
    )
    (folder / "src/main.rs").write_text(
        "fn main() { assert!(unsafe { atg_sys::atg_abi_version() } >= 2); }"
    )
    return ["cargo", "run", "--offline", "--quiet"], {}


def start(host, folder, **variables):
    command, needed = host(folder)
    variables = os.environ | INACTIVE | needed | {k: str(v) for k, v in variables.items()}
    return subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)


each_host = pytest.mark.parametrize("host", [julia, haskell, rust])


@each_host
def test_a_host_finds_the_active_environment(host, environment, tmp_path):
    trace = {"LD_DEBUG": "files", "LD_DEBUG_OUTPUT": tmp_path / "trace"}
    done = start(host, tmp_path, **{environment.variable: environment.prefix}, **trace)
    assert done.returncode == 0, done.stderr
    traces = "".join(each.read_text() for each in tmp_path.glob("trace.*"))
    loaded = re.findall(r"calling init: (.*)/libatg\.so", traces)
    assert {Path(folder).resolve() for folder in loaded} == {environment.libdir}


@each_host
def test_the_order_of_the_search(host, tmp_path):
    """Every place has a library that is too old, so the complaint names the one that was chosen."""
    wheel_folder = "lib/python3.12/site-packages/libatg/lib"
    places = ["given", f"venv/{wheel_folder}", "conda/lib", f"conda/{wheel_folder}"]
    for place in places:
        (tmp_path / place).mkdir(parents=True)
        too_old(tmp_path / place / "libatg.so.1")
        (tmp_path / place / "libatg.so").symlink_to("libatg.so.1")
    active = {"VIRTUAL_ENV": tmp_path / "venv", "CONDA_PREFIX": tmp_path / "conda"}
    for place in places:
        given = tmp_path / place if place == "given" else ""
        done = start(host, tmp_path, ATG_LIBRARY_DIR=given, **active)
        assert done.returncode != 0 and f"{tmp_path / place}/libatg.so" in done.stderr
        (tmp_path / place / "libatg.so.1").unlink()
