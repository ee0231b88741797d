import os
import subprocess

from support.paths import BIN, BUILD, LIBRARY


def test_another_libtorch_is_a_clear_error():
    environment = os.environ | {"LD_PRELOAD": str(BUILD / "lib" / "libother_torch_version.so")}
    command = [BIN / "softmax_dlopen", LIBRARY]
    run = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert run.returncode == 1
    assert "but this process loaded LibTorch 3.1.4" in run.stderr
