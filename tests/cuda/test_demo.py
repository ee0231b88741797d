"""The demo gives on a GPU what it gives on the CPU."""

import ctypes
import os
import subprocess

import numpy as np
import pytest

from support.paths import ASSETS, BIN, LIBRARY


def gpu_count():
    count = ctypes.c_int32()
    assert ctypes.CDLL(str(LIBRARY)).atg_cuda_device_count(ctypes.byref(count)) == 0
    return count.value


def logits_on(device):
    files = [ASSETS / name for name in ("resnet18.safetensors", "imagenet-classes.txt", "cat.ppm")]
    command = [BIN / "classify", *files, "--device", device, "--logits"]
    exact = os.environ | {"NVIDIA_TF32_OVERRIDE": "0"}
    words = subprocess.check_output(command, env=exact, text=True).split()
    return np.array(words[-1000:], float)


@pytest.mark.skipif(gpu_count() == 0, reason="it needs a GPU")
def test_the_logits_agree():
    np.testing.assert_allclose(logits_on("cuda"), logits_on("cpu"), atol=1e-3)
