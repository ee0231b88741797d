"""One build from a git URL serves both FetchContent and the archive that bundles LibTorch."""

import os
import shlex
import shutil

import pytest

from support.installed import DEMO_ARGUMENTS, demo_top_five, git_url, run, run_outside, top_five
from support.paths import ASSETS, BUILD, TORCH

# Only a CPU LibTorch can be bundled. With another, the archive relies on the installed one.
BUNDLED = not (TORCH / "lib/libtorch_cuda.so").exists()
WITHOUT_LIBTORCH = [TORCH] if BUNDLED else [TORCH / "include"]
ARGUMENTS = [*DEMO_ARGUMENTS, ASSETS / "cat.png"]


@pytest.fixture(scope="module")
def fetched(project):
    options = [
        f"-DATG_GIT_URL={git_url(project / 'repository')}",
        f"-DCMAKE_PREFIX_PATH={TORCH}",
        f"-DATG_BUNDLE_LIBTORCH={BUNDLED}",
        "-DWITH_CPP=ON",
    ]
    run_outside("cmake", "-G", "Ninja", "-B", "build", *options, cwd=project)
    run_outside("cmake", "--build", "build", "--parallel", str(os.cpu_count()), cwd=project)
    yield project / "build"
    shutil.rmtree(project / "build")


@pytest.fixture(scope="module")
def unpacked(fetched, tmp_path_factory):
    folder = tmp_path_factory.mktemp("archive")
    source = f"CPACK_INSTALL_CMAKE_PROJECTS={fetched}/_deps/atg-build;libatg;ALL;/"
    # Zstandard, because gzip takes a minute over LibTorch.
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", "TZST", "-D", source, "-B", folder)
    shutil.rmtree(folder / "_CPack_Packages")
    (archive,) = folder.glob("*.tar.zst")
    run("cmake", "-E", "tar", "xf", archive, cwd=folder)
    yield (folder / archive.name.removesuffix(".tar.zst")).rename(folder / "any folder")
    shutil.rmtree(folder)


def test_fetch_content(fetched):
    assert top_five(run_outside("./classify", *ARGUMENTS, cwd=fetched)) == demo_top_five()


def test_c_program_with_pkg_config(unpacked, fetched, project):
    def outside(*command, **variables):
        return run_outside(*command, cwd=project, hide=[fetched, *WITHOUT_LIBTORCH], **variables)

    query = ["pkg-config", "--cflags", "--libs", "atg", "vips"]
    flags = outside(*query, PKG_CONFIG_PATH=unpacked / "lib/pkgconfig")
    outside("cc", *project.glob("*.c"), *shlex.split(flags), "-o", "linked")
    assert top_five(outside("./linked", *ARGUMENTS)) == demo_top_five()


def test_c_program_that_only_uses_dlopen(unpacked, fetched, project):
    def outside(*command):
        return run_outside(*command, cwd=project, hide=[fetched, *WITHOUT_LIBTORCH])

    flags = [f"-I{unpacked}/include", *outside("pkg-config", "--cflags", "--libs", "vips").split()]
    outside("cc", "-shared", "-fPIC", *project.glob("*.c"), *flags, "-o", "classify.so")
    outside("cc", "dlopen/loader.c", "-o", "loader")
    assert "libatg" not in outside("readelf", "--dynamic", "loader", "classify.so")
    printed = outside("./loader", unpacked / "lib/libatg.so.1", "./classify.so", *ARGUMENTS)
    assert top_five(printed) == demo_top_five()


def test_libtorch_comes_with_its_licences(unpacked):
    assert (unpacked / "lib/atg/libtorch_cpu.so").exists() == BUNDLED
    licences = (unpacked / "share/atg/licences").glob("libtorch/LICENSE*")
    assert any("PyTorch" in path.read_text() for path in licences) == BUNDLED
