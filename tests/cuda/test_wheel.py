"""The test programs of this CPU build, run on the library that is built against the CUDA wheel."""

import json
import os
import re
import subprocess
from pathlib import Path

from support.paths import BIN, BUILD

WHEEL_BUILD = BUILD / "torch-wheel"
CACHE = (WHEEL_BUILD / "CMakeCache.txt").read_text()
TORCH = Path(re.search(r"^ATG_TORCH_INCLUDE_DIR:\w+=(.*)$", CACHE, re.MULTILINE)[1]).parent


def run_cases(program, pattern, folder, **variables):
    """Gives the report of each case by its name. All of them must run and pass."""
    report = folder / "report.json"
    command = [BIN / program, f"--gtest_filter={pattern}", f"--gtest_output=json:{report}"]
    environment = os.environ | {"LD_LIBRARY_PATH": str(WHEEL_BUILD / "lib")} | variables
    subprocess.run(command, env=environment, check=True)
    suites = json.loads(report.read_text())["testsuites"]
    cases = {case["name"]: case for suite in suites for case in suite["testsuite"]}
    assert {case["result"] for case in cases.values()} == {"COMPLETED"}
    return cases


def test_a_cuda_build_without_a_gpu(tmp_path):
    build = run_cases("cuda_no_gpu_test", "*", tmp_path)["TheFeatureFollowsTheLoadedLibTorch"]
    assert build["features"] == "toolkit"
    assert Path(build["runtime"]).is_relative_to(TORCH.resolve().parent)


def test_streams_events_and_modes_on_simulated_gpus(tmp_path):
    simulation = tmp_path / "simulated_gpus.so"
    source = Path(__file__).with_name("simulated_gpus.cpp")
    # Linking torch_cuda makes its own registrations come first, so that these replace them.
    libraries = ["-Wl,--no-as-needed", "-ltorch_cuda", "-ltorch_cpu", "-lc10"]
    folders = [f"-I{TORCH}/include", f"-L{TORCH}/lib", f"-Wl,-rpath,{TORCH}/lib"]
    compiler = ["c++", "-std=c++20", "-shared", "-fPIC"]
    subprocess.run([*compiler, source, *folders, *libraries, "-o", simulation], check=True)
    run_cases("cuda_gpu_test", "Control*", tmp_path, LD_PRELOAD=str(simulation))


def test_graphs_and_their_memory_on_a_simulated_runtime(tmp_path):
    simulation = tmp_path / "libcuda.so.1"
    compiler = ["c++", "-std=c++20", "-shared", "-fPIC", f"-Wl,-soname,{simulation.name}"]
    headers = f"-I{TORCH.parent}/nvidia/cu13/include"
    source = Path(__file__).with_name("simulated_runtime.cpp")
    subprocess.run([*compiler, headers, source, "-o", simulation], check=True)
    # With 1, cuBLAS keeps a workspace for each stream, as it always does in earlier releases.
    for kept in "01":
        variables = {"LD_PRELOAD": str(simulation), "TORCH_CUBLAS_WORKSPACE_CACHE": kept}
        assert len(run_cases("cuda_gpu_test", "Bookkeeping*", tmp_path, **variables)) >= 4
