"""The CUDA and NCCL code is really compiled: a build without it would pass the other tests."""

import re
import subprocess

import pytest

from support.installed import run
from support.paths import BUILD, ROOT, TORCH

CUDA_BUILD = BUILD if (TORCH / "lib/libtorch_cuda.so").exists() else BUILD / "torch-wheel"


def setting(name, build=CUDA_BUILD):
    return re.search(rf"^{name}:\w+=(.*)$", (build / "CMakeCache.txt").read_text(), re.MULTILINE)[1]


@pytest.mark.parametrize(
    ("symbol", "needed"),
    [
        ("at::cuda::CUDAGraph::capture_begin", "the CUDA Toolkit of LibTorch's major version"),
        ("ProcessGroupNCCL::ProcessGroupNCCL", "the CUDA Toolkit and nccl.h"),
    ],
)
def test_the_library_calls(symbol, needed):
    imported = run("nm", "--dynamic", "--undefined-only", "-C", CUDA_BUILD / "lib/libatg.so.1")
    assert symbol in imported, f"the library was built without {needed}"


def test_the_branches_for_the_default_libtorch_compile():
    """Before 2.16, LibTorch has another NCCL back end. A CPU build has its headers too."""
    include = setting("ATG_TORCH_INCLUDE_DIR", BUILD)
    features = ["CUDA", "CUDA_TOOLKIT", "DISTRIBUTED", "NCCL"]
    definitions = [f"-DATG_WITH_{name}=1" for name in features]
    definitions += ["-DUSE_DISTRIBUTED", "-DUSE_C10D_GLOO", "-DUSE_C10D_NCCL"]
    definitions += ["-DAT_PER_OPERATOR_HEADERS", "-DC10_CUDA_NO_CMAKE_CONFIGURE_FILE"]
    system = [include, f"{include}/torch/csrc/api/include", setting("ATG_TORCH_NCCL_INCLUDE_DIR")]
    system += [f"{setting('CUDAToolkit_BIN_DIR')}/../include"]
    folders = [f"-isystem{each}" for each in system]
    folders += [f"-I{ROOT / each}" for each in ("capi", "capi/include", "generated/include")]
    sources = [ROOT / "capi/cuda/toolkit.cpp", ROOT / "capi/distributed/backend.cpp"]
    compiler = ["c++", "-std=c++20", "-fsyntax-only", "-Wall", "-Wextra", "-Werror"]
    subprocess.run([*compiler, *definitions, *folders, *sources], check=True)
