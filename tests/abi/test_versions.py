"""The builds for the oldest, the pinned and the newest LibTorch are one ABI."""

import dataclasses
import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from support.paths import BIN, BUILD, ROOT

ABI = json.loads((ROOT / "generated" / "atg.json").read_bytes())
VERSION_MISMATCH = 10


@dataclasses.dataclass
class Build:
    folder: Path

    def _setting(self, name):
        cache = (self.folder / "CMakeCache.txt").read_text()
        return Path(re.search(rf"^{name}:\w+=(.*)$", cache, re.MULTILINE)[1])

    @property
    def library(self):
        return self.folder / "lib" / "libatg.so.1"

    @property
    def torch_libraries(self):
        return self._setting("ATG_TORCH_CPU_LIBRARY").resolve().parent

    def torch_header(self, name):
        return (self._setting("ATG_TORCH_INCLUDE_DIR") / name).read_text()

    @property
    def version(self):
        text = self.torch_header("torch/headeronly/version.h")
        return ".".join(re.findall(r"#define TORCH_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)", text))


BUILDS = {
    "oldest": Build(BUILD / "torch-2.10.0"),
    "pinned": Build(BUILD),
    "newest": Build(BUILD / "torch-wheel"),
}
each_build = pytest.mark.parametrize("build", BUILDS.values(), ids=BUILDS.keys())


def run_client(*folders, names=()):
    environment = os.environ | {"LD_LIBRARY_PATH": ":".join(map(str, folders))}
    command = [BIN / "abi_client", *names]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def report_of(build, names=()):
    done = run_client(build.library.parent, names=names)
    assert (done.returncode, done.stderr) == (0, "")
    return {key: values for key, *values in map(str.split, done.stdout.splitlines())}


@each_build
def test_exports_the_same_versioned_symbols(build):
    listing = subprocess.check_output(["nm", "-D", "--defined-only", build.library], text=True)
    expected = {f"T {each['name']}@@ATG_{each['since']}" for each in ABI["functions"]}
    expected |= {f"A ATG_{each['since']}" for each in ABI["functions"]}
    assert {line.split(maxsplit=1)[1] for line in listing.splitlines()} == expected
    assert "[libatg.so.1]" in subprocess.check_output(["readelf", "-d", build.library], text=True)


@each_build
def test_one_client_binary_passes(build):
    report = report_of(build)
    assert report["built"] == report["loaded"] == [build.version]


@each_build
def test_only_operators_that_libtorch_lacks_are_unavailable(build):
    declared = build.torch_header("ATen/RegistrationDeclarations.h")
    present = set(re.findall(r'"schema": "([^(]+)\(', declared))
    operators = {
        f["name"]: f["schema"].partition("(")[0] for f in ABI["functions"] if "schema" in f
    }
    lacking = {name for name, operator in operators.items() if operator not in present}
    assert set(report_of(build, operators)["unavailable"]) <= lacking


def test_the_oldest_lacks_a_later_operator():
    names = ["atg_relu", "atg_numel", "atg_linalg_polar"]
    assert report_of(BUILDS["oldest"], names)["unavailable"] == ["atg_linalg_polar"]


def test_the_cuda_back_end_is_loaded_where_there_is_one():
    assert report_of(BUILDS["newest"])["cuda"] == ["yes"]
    assert report_of(BUILDS["oldest"])["cuda"] == ["no"]


@pytest.mark.parametrize(
    ("built", "loaded"),
    [("oldest", "pinned"), ("oldest", "newest"), ("pinned", "oldest"), ("pinned", "newest")],
)
def test_another_libtorch_gives_a_clear_error(built, loaded):
    built, loaded = BUILDS[built], BUILDS[loaded]
    done = run_client(built.library.parent, loaded.torch_libraries)
    assert done.stderr == (
        f"error {VERSION_MISMATCH}: atg_tensor_from_data: libatg was built against LibTorch "
        f"{built.version}, but this process loaded LibTorch {loaded.version}; "
        "load the matching LibTorch, or rebuild libatg\n"
    )
    assert done.returncode == 1


def test_a_cuda_build_does_not_start_on_another_cpu_libtorch():
    # The loader takes libtorch_cuda from one and libtorch_cpu from the other, and stops there.
    done = run_client(BUILDS["newest"].library.parent, BUILDS["oldest"].torch_libraries)
    assert "symbol lookup error" in done.stderr
    assert done.returncode == 127
