"""1.0's C and C++ programs on today's library: its binaries, and its sources compiled anew."""

import json
import re
import shlex
import socket

import pytest
from released import AS_RELEASED, REBUILT, WORK, snippets

from support.installed import DEMO_ARGUMENTS, demo_top_five, run, top_five
from support.paths import ASSETS, LIBRARY

# Cases that assert what was never promised.
OUTDATED = {
    "Versions.AreThoseOfTheBuild": "it wants the ABI version to equal its header's",
}
LABELS = ["core", "cuda_no_gpu", "distributed", "interop", "io", "nn", "prepared", "training"]


@pytest.fixture(params=[AS_RELEASED, REBUILT], ids=["as_released", "rebuilt"])
def launch(request, tmp_path):
    def launch(program, *arguments, before=(), **variables):
        command = [*before, request.param / "bin" / program, *arguments]
        return run(*command, cwd=tmp_path, LD_LIBRARY_PATH=LIBRARY.parent, **variables)

    return launch


def test_the_library_is_todays(launch):
    assert f"libatg.so.1 => {LIBRARY} " in launch("classify", before=["ldd"])


@pytest.mark.parametrize("label", LABELS)
def test_its_tests_pass(launch, tmp_path, label):
    options = ["--gtest_brief=1", "--gtest_output=json", f"--gtest_filter=-{':'.join(OUTDATED)}"]
    launch(f"{label}_test", *options)
    assert json.loads((tmp_path / "test_detail.json").read_text())["tests"] > 0


@pytest.mark.parametrize("program", ["classify", "classify_cpp"])
def test_classifies(launch, program):
    assert top_five(launch(program, *DEMO_ARGUMENTS, ASSETS / "cat.png")) == demo_top_five()


def test_c_clients(launch):
    assert "built" in launch("abi_client")
    printed = launch("softmax_dlopen", LIBRARY)
    assert sum(map(float, printed.split())) == pytest.approx(1, abs=1e-4)


def test_trains(launch):
    printed = launch("train_digits", ASSETS / "digits.csv", "--epochs", "3")
    assert float(re.search(r"([\d.]+)% of 360", printed)[1]) > 90


def test_trains_in_a_process_group(launch, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    group = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": port, "RANK": 0, "WORLD_SIZE": 1}
    printed = launch("train_digits_parallel", ASSETS / "digits.csv", "weights", "3", **group)
    assert float(printed.split()[-1].removesuffix("%")) > 90
    assert (tmp_path / "weights").exists()


@pytest.mark.parametrize(
    ("language", "compiler"), [("c", "cc -std=c99"), ("cpp", "c++ -std=c++17")]
)
def test_readme_program_rebuilt(tmp_path, language, compiler):
    (program,) = snippets("README.md", language)
    (tmp_path / f"main.{language}").write_text(program)
    query = ["pkg-config", "--cflags", "--libs", "atg"]
    flags = shlex.split(run(*query, PKG_CONFIG_PATH=WORK / "prefix/lib/pkgconfig"))
    run(*compiler.split(), "-Wall", "-Werror", f"main.{language}", *flags, cwd=tmp_path)
    assert re.search(r"// (.*)", program)[1] == run("./a.out", cwd=tmp_path).strip()
