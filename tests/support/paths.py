"""Where things are, as CTest passes it on."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["ATG_TEST_BUILD"])
BIN = BUILD / "bin"
LIBRARY = BUILD / "lib" / "libatg.so.1"
# The demo's weights, class names and photograph.
ASSETS = Path(os.environ["ATG_TEST_ASSETS"])
# The folder that holds LibTorch's lib and include.
TORCH = Path(os.environ["ATG_TEST_TORCH"]).resolve()
