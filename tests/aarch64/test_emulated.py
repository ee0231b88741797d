"""The programs that build.sh made for Arm."""

import re

import torch
from PIL import Image
from safetensors.torch import save_file

from core.test_demo import CAT, preprocess, pytorch_logits
from support.installed import DEMO_ARGUMENTS, run
from support.paths import BUILD, ROOT

# This core has NEON and no SVE, which is slow to emulate.
QEMU = ["qemu-aarch64", "-cpu", "neoverse-n1", "-L", "/usr/aarch64-linux-gnu"]
QEMU += ["-E", f"LD_LIBRARY_PATH={BUILD}/aarch64/zlib"]


def emulated(program, *arguments):
    return run(*QEMU, BUILD / "aarch64/bin" / program, *arguments, OMP_NUM_THREADS=1)


def test_readme_program():
    promised = re.search(r"```c\n[^`]*// (.*)", (ROOT / "README.md").read_text())[1]
    assert emulated("readme").strip() == promised


def test_core_layers_and_kernels():
    # A death test starts its program again, which only the emulator can.
    printed = emulated("arm_test", "--gtest_filter=-*DeathTest.*")
    assert "OK ] Kernels.MaxPool" in printed and "SKIPPED" not in printed


def test_demo(tmp_path):
    save_file({"image": preprocess(Image.open(CAT)).contiguous()}, tmp_path / "cat")
    printed = emulated("classify", *DEMO_ARGUMENTS, tmp_path / "cat", "--logits")
    logits = torch.tensor([float(word) for word in printed.splitlines()[-1].split()])
    torch.testing.assert_close(logits, pytorch_logits(Image.open(CAT)), rtol=0, atol=1e-3)
