import os
import subprocess

from support.paths import BIN, BUILD, LIBRARY


def test_another_libtorch_is_a_clear_error():
    # Relative, because LD_PRELOAD cannot hold a space.
    environment = os.environ | {"LD_PRELOAD": "./libother_torch_version.so"}
    command = [BIN / "softmax_dlopen", LIBRARY]
    run = subprocess.run(
        command, cwd=BUILD / "lib", env=environment, capture_output=True, text=True
    )
    assert run.returncode == 1
    assert "but this process loaded LibTorch 3.1.4" in run.stderr
